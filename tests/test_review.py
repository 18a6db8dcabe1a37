"""What a reviewer uses: the claims, the comparison with a recorded run, and the report."""

import json
import shutil

import pandas as pd
import pytest
from conftest import DEMO
from playwright.sync_api import sync_playwright

import unparser
from unparser.workflow.claims import NOT_RUN, judge
from unparser.workflow.report import report
from unparser.workflow.tables import section
from unparser.workflow.verify import verify

COLUMNS = ["system", "split", "metric", "value"]
HOSTILE = "</script><script>document.title='run'</script><img/src=x>"


def test_each_verdict():
    scores = pd.DataFrame([("a", "test", "bleu", 79.5), ("b", "test", "bleu", 79)], columns=COLUMNS)
    a, b, c = ([name, "test", "bleu"] for name in "abc")
    claims = [
        {"ours": a},
        {"ours": a, "minus": b},
        {"ours": a, "scales": ["paper"]},
        {"ours": c},
        {},
    ]
    listed = {"P": [{"claim": "x", "tolerance": 1, **claim} for claim in claims]}
    published = {"a": {"bleu": 80}, "b": {"bleu": 70}, "c": {"bleu": 1}}
    verdicts = list(judge(listed, scores, published, "laptop").Verdict)
    assert verdicts == ["replicated", "not replicated", *[NOT_RUN] * 3]
    assert set(judge(listed, scores, published, "demo").Verdict) == {NOT_RUN}


def run(folder, value, data):
    folder.mkdir()
    table = pd.DataFrame([("a", "test", "bleu", value)], columns=COLUMNS)
    table.to_csv(folder / "scores.tsv", sep="\t", index=False)
    (folder / "provenance.json").write_text(
        json.dumps({"data": {"f": data}, "inputs": {"a": ["f"]}})
    )
    return folder


def test_other_inputs_widen_the_tolerance(tmp_path):
    recorded = run(tmp_path / "recorded", 80, "hash")

    def compared(name, value, data):
        return list(verify(run(tmp_path / name, value, data), recorded, {"bleu": [1, 3]}, None))

    assert compared("near", 80.9, "hash")[0] == "a: 1 of 1 scores within tolerance"
    assert "these inputs differ: f" in compared("other", 78, "other")[0]
    for name, value, data in [("far", 78, "hash"), ("farther", 84, "other"), ("nan", None, "hash")]:
        with pytest.raises(unparser.InputError, match="1 score"):
            compared(name, value, data)


def test_the_report_in_a_browser(tmp_path):
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs Chromium on PATH")
    gold = list(unparser.read(DEMO / "test.conllu"))
    gold += unparser.parse(f"# sent_id = web-1\n1\t{HOSTILE}\tx\tX\t_\t_\t0\t{HOSTILE}\t_\t_\n")
    right = [" ".join(tree.tokens) for tree in gold]
    outputs = {"right": right, "wrong": ["Surely " + right[0], *right[1:]]}
    pages = {"Page": section("Table", [{"Sentence": HOSTILE}])}
    path = tmp_path / "report.html"
    path.write_text(report("Title", pages, {}, {"jobs": {}}, outputs, gold), encoding="utf-8")
    with sync_playwright() as playwright:
        page, events = playwright.chromium.launch(executable_path=chromium).new_page(), []
        page.on("pageerror", events.append)
        page.on("request", lambda request: events.append(request.url))
        page.goto(path.as_uri())
        assert page.locator("article svg").count() == len(gold)
        page.select_option("[name=wrong]", label="wrong")
        assert page.locator("article mark").all_inner_texts() == ["Surely"]
        page.select_option("[name=wrong]", "")
        page.select_option("[name=genre]", "web")
        assert page.locator("article td").all_inner_texts() == [HOSTILE] * 3
        assert page.locator("#page-1 td").inner_text() == HOSTILE
        assert (page.title(), events) == ("Title", [path.as_uri()])
