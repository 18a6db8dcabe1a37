"""The real workflow, at demo scale, in a copy of the repository."""

import json
import os
import re
import shutil
import subprocess
import sys

import pandas as pd
import pytest
import yaml
from conftest import DEMO, ROOT, command

from unparser import InputError
from unparser.workflow.config import check_config
from unparser.workflow.tables import section


def snakemake(folder, *arguments, scale="demo"):
    environment = os.environ | {"PYTHONPATH": str(folder / "src"), "UNPARSER_SCALE": scale}
    environment.pop("UNPARSER_DATA", None)
    line = [sys.executable, "-m", "snakemake", "--cores", "2", "--show-failed-logs", *arguments]
    result = subprocess.run(line, cwd=folder, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-5000:] + result.stdout[-5000:]
    return result.stdout + result.stderr


def planned(folder, *arguments, **options):
    """The number of jobs that each rule would run."""
    listing = snakemake(folder, "--dry-run", *arguments, **options)
    return {rule: int(count) for rule, count in re.findall(r"^(\w+) +(\d+)$", listing, re.M)}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workflow") / "my clone"
    for name in ("rules", "scripts", "schemas", "envs", "demo", "src", "results/recorded"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("Snakefile", "config.yaml"):
        shutil.copy(ROOT / name, folder)
    snakemake(folder)
    return folder


def test_the_demo_scores_every_system_and_claims_nothing(repository):
    results = repository / "results" / "demo"
    scores = pd.read_csv(results / "scores.tsv", sep="\t").set_index(["system", "split", "metric"])
    assert scores.index.is_unique
    adapt = {"adapt-closed", "adapt-closed-as-published", "adapt-open"}
    realizers = adapt | {"tree-closed", "tree-open", "bundled"}
    for metric in ("bleu", "nist", "dist", "exact", "sacrebleu"):
        assert set(scores.xs(("test", metric), level=(1, 2)).index) == realizers
    means = scores.xs(("test", "pearson"), level=(1, 2)).value
    assert len(means) == 8
    sets = [scores.value["upc-ae-c", name, "pearson"] for name in ("headlines", "glosses")]
    assert means["upc-ae-c"] == pytest.approx(sum(sets) / 2, abs=1e-3)
    assert "| replicated" not in (results / "claims.md").read_text()
    assert scores.value["bundled", "test", "bleu"] > 80
    assert all(name in (results / "errors.md").read_text() for name in realizers)
    assert "Word order and word forms" in (results / "report.html").read_text()
    assert "supports no claim" in (results / "scores.md").read_text()
    assert str(repository) not in (results / "provenance.json").read_text()


def test_the_command_takes_the_workflows_adapt_model(repository):
    model = repository / "results/demo/models/adapt-closed"
    assert len(command("realize", DEMO / "test.conllu", "--model", model).stdout.splitlines()) == 6


def test_the_command_takes_the_workflows_regressor(repository):
    results, pairs = repository / "results/demo", DEMO / "sts/test-headlines.tsv"
    printed = command("similarity", pairs, "--model", results / "models/upc-ae-c").stdout.split()
    scored = pd.read_csv(results / "outputs/upc-ae-c/scores.tsv", sep="\t")
    expected = scored.score[scored.set == "headlines"].clip(0, 5)
    assert list(map(float, printed)) == pytest.approx(list(expected), abs=1e-3)
    assert pd.read_csv(repository / "work/demo/sts/features.tsv", sep="\t").shape[1] == 3 + 40 + 3


def test_the_demo_matches_its_record_and_exports_sheets(repository):
    assert "bundled: 10 of 10 scores within" in snakemake(repository, "verify", "rating_sheets")
    assert len(list((repository / "results/demo/blank-sheets").glob("*.csv"))) == 3


@pytest.mark.parametrize(
    ("name", "old", "new", "trainings"),
    [
        ("src/unparser/adapt/network.py", "\n\n\n", "\n\n# A comment.\n", set()),
        ("src/unparser/workflow/tables.py", "_EXAMPLES = 5", "_EXAMPLES = 4", set()),
        ("src/unparser/adapt/network.py", "RANGE = 0.1", "RANGE = 0.2", {"train_adapt"}),
        ("src/unparser/realizer/ordering.py", "BEAM = ", "BEAM = 1 + ", {"train_tree"}),
        ("config.yaml", "layers: 1, steps: 100", "layers: 1, steps: 101", {"train_tree"}),
        ("demo/train.conllu", "baker", "miller", {"train_adapt", "train_tree", "train_parser"}),
    ],
)
def test_an_edit_reruns_only_the_training_that_it_affects(repository, name, old, new, trainings):
    path = repository / name
    original, times = path.read_text(), path.stat()
    assert old in original
    path.write_text(original.replace(old, new))
    try:
        assert {rule for rule in planned(repository) if rule.startswith("train_")} == trainings
    finally:
        path.write_text(original)
        os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))


def test_a_rule_trains_on_two_processes(repository):
    brief = "scales: {demo: {systems: {adapt-closed: {training: {steps: 4}}}}}"
    (repository / "brief.yaml").write_text(brief)
    options = ["--configfile", "brief.yaml", "--config", "work=two"]
    options += ["--set-resources", "train_adapt:processes=2"]
    snakemake(repository, "two/demo/trained/adapt-closed.json", *options)
    assert (
        json.loads((repository / "two/demo/trained/adapt-closed.json").read_text())["processes"]
        == 2
    )


def test_a_scale_is_recorded_again_where_only_its_record_exists(repository):
    for path in (repository / "results/recorded/paper").iterdir():
        os.utime(path, (2**32, 2**32))  # Newer than any input.
    jobs = planned(repository, "record", "--config", "only=adapt-closed", scale="paper")
    assert (jobs["train_adapt"], jobs["record"]) == (1, 1)


def test_the_papers_whole_graph_can_be_planned(repository):
    jobs = planned(repository, scale="paper")
    assert (jobs["parse_shard"], jobs["linearize"], jobs["train_adapt"]) == (90, 94, 4)


def test_dictionaries_can_come_from_a_folder_of_parsed_text(repository):
    only = "only=adapt-closed-as-published,adapt-closed-retrained"
    jobs = planned(repository, "--config", only, "parsed=demo", scale="paper")
    assert (jobs["train_adapt"], jobs["linearize"], jobs.get("parse_shard")) == (2, 2, None)


def test_a_changed_setting_redraws_the_graph_without_printing_the_rest(repository):
    listing = snakemake(repository, "--dry-run", "--config", "only=bundled")
    assert "rule plot_graph" in listing
    assert "raw.githubusercontent.com" not in listing


def test_either_paper_runs_alone(repository):
    assert {"train_adapt", "parse_shard"}.isdisjoint(planned(repository, "upc", scale="laptop"))
    assert "upc_features" not in planned(repository, "adapt", scale="laptop")


def test_seeds_and_ablations_add_their_trainings(repository):
    (repository / "seeds.yaml").write_text(
        "only: tree-closed\nscales: {laptop: {seeds: [1, 2, 3]}}"
    )
    jobs = planned(repository, "all", "ablations", "--configfile", "seeds.yaml", scale="laptop")
    assert (jobs["train_tree"], jobs["train_adapt"]) == (3, 6)


def test_the_closed_system_needs_no_parsed_text(repository):
    jobs = planned(repository, "--config", "only=adapt-closed", scale="laptop")
    assert (jobs["train_adapt"], jobs["download"], jobs.get("parse_shard")) == (1, 7, None)


def test_the_authors_outputs_are_fetched_only_beside_a_replication(repository):
    for only, fetched in (("adapt-closed", True), ("bundled", False)):
        listing = snakemake(repository, "--dry-run", "--config", f"only={only}", scale="laptop")
        assert ("closed-test-tokenized.txt" in listing) == fetched


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("batch_sentences: 16", "batch_size: 16", "'batch_size' was unexpected"),
        ("learning_rate: 0.01", "learning_rate: 1e-2", "'1e-2' is not of type 'number'"),
        ('only: ""', "only: adapt", "only: 'adapt' is not among adapt-closed"),
    ],
)
def test_mistyped_settings_are_refused(old, new, message):
    config = yaml.safe_load((ROOT / "config.yaml").read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        check_config(config, ROOT / "schemas" / "config.yaml")


def test_text_stays_text_in_a_table():
    assert r"a \| \<b> \*c\*" in section("Title", [{"Sentence": "a | <b> *c*"}])
