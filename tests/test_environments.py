"""The demo in other surroundings. These take minutes and need more than pip, so most are opt-in."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pytest
from conftest import DEMO, ROOT

from unparser.digest import file_digest

REPLICATE = [sys.executable, "-m", "unparser", "replicate", "demo"]


def needs(name):
    chosen = name in os.environ.get("UNPARSER_TESTS", "").split(",")
    return pytest.mark.skipif(not chosen, reason=f"opt-in: set UNPARSER_TESTS={name}")


def output(*line, **options):
    result = subprocess.run(list(map(str, line)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr[-5000:] + result.stdout[-5000:]
    return result.stdout + result.stderr


@pytest.fixture
def cluster():
    """The environment of a one-node Slurm, which needs root and what start-slurm.sh lists."""
    script = Path(__file__).with_name("start-slurm.sh")
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)  # The daemons run as users of their own.
        output(script, folder)
        try:
            path = f"{folder}/bin:{os.environ['PATH']}"
            yield os.environ | {"SLURM_CONF": f"{folder}/etc/slurm.conf", "PATH": path}
        finally:
            output(script, folder, "stop")


@needs("slurm")
def test_the_demo_on_slurm_resumes_a_job_that_ran_out_of_time(cluster, tmp_path):
    line = [
        *REPLICATE,
        *["--profile", "profiles/slurm", "--latency-wait", "5"],
        *["--default-resources", "slurm_account=test", "slurm_partition=cpu"],
        *["--set-resources", "train_tree:runtime=1", "train_adapt:gpu=1"],
        *["--slurm-init-seconds-before-status-checks", "2", "--seconds-between-status-checks", "2"],
    ]
    log = tmp_path / "snakemake.log"
    with subprocess.Popen(line, cwd=tmp_path, env=cluster, stderr=log.open("w")) as snakemake:
        stalled = None
        while not stalled and snakemake.poll() is None:
            stalled = stall_after_a_checkpoint(tmp_path)
            time.sleep(0.05)
    assert snakemake.returncode == 0, log.read_text()[-5000:]
    assert "TIMEOUT" in log.read_text()
    progress = (tmp_path / f"work/demo/logs/train_tree/{stalled}.log").read_text()
    assert 0 < int(re.search(r"(\d+)/100", progress)[1]) < 100
    assert (tmp_path / "results/demo/report.html").is_file()


def stall_after_a_checkpoint(folder):
    """Pause this run's training job in mid-run, so that Slurm's own time limit ends it."""
    for log in folder.glob("work/demo/logs/train_tree/*.log"):
        if re.search(r"[2-9]\d/100", log.read_text()):  # The first is saved after step 12.
            for process in psutil.process_iter(["cmdline", "cwd"]):
                line = process.info["cmdline"] or []
                trains = line[1:] and line[1].endswith("train_tree.py")
                if trains and process.info["cwd"] == str(folder) and log.stem in line[3]:
                    process.send_signal(signal.SIGSTOP)
                    return log.stem
    return None


def test_the_conda_environment_follows_the_pins():
    script = (ROOT / "envs/unparser.post-deploy.sh").read_text()
    assert file_digest(ROOT / "envs/requirements.txt") in script


@needs("conda")
def test_the_demo_in_conda_environments(tmp_path):
    assert "Activating conda environment" in output(*REPLICATE, "--sdm", "conda", cwd=tmp_path)
    assert (tmp_path / "results/demo/report.html").is_file()


@needs("install")
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_works_outside_the_clone(source, tmp_path):
    output(sys.executable, "-m", "venv", tmp_path / "env")
    pip, unparser = (tmp_path / "env/bin" / name for name in ("pip", "unparser"))
    place = f"git+file://localhost{ROOT}"
    if source == "wheel":
        output(pip, "wheel", "--no-deps", "-w", tmp_path, ROOT)
        place = next(tmp_path.glob("*.whl")).as_uri()
    output(pip, "install", f"unparser @ {place}")
    assert "the clock" in output(unparser, "realize", DEMO / "test.conllu", cwd=tmp_path)
    output(pip, "install", f"unparser[replicate] @ {place}")
    assert "within tolerance" in output(unparser, "replicate", "verify", cwd=tmp_path)
    assert (tmp_path / "results/demo/report.html").is_file()
