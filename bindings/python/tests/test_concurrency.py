"""The package with processes, threads and signals."""

import multiprocessing
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from conftest import ILLEGAL_TEAM, LEGAL_TEAM

import dexsmith
from dexsmith import Team, Validator

COMMAND = Path(sys.executable).with_name("dexsmith")


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
@pytest.mark.filterwarnings("ignore:.*is not a known move")
def test_runs_batches_in_worker_processes(method):
    validator = Validator("gen9ou")
    teams = [LEGAL_TEAM, Team.parse(ILLEGAL_TEAM)] * 1500
    expected = validator.validate_many(teams)
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(validator.validate_many, [teams] * 2).get(60) == [expected] * 2
        with pytest.raises(dexsmith.InputError) as raised:
            pool.apply_async(Team.parse, ["Mew||x"]).get(60)
    assert raised.value.problems[0].code == "bad-packed-set"


@pytest.mark.parametrize(
    "run_batch",
    [
        lambda: Validator("gen9ou").validate_many([LEGAL_TEAM] * 30_000),
        lambda: dexsmith.convert_teams([LEGAL_TEAM] * 30_000, "json"),
        lambda: dexsmith.generate_teams("gen9randombattle", 3000),
    ],
)
def test_releases_gil_during_batch(run_batch):
    run_batch()
    can_start = threading.Event()
    has_run = threading.Event()
    thread = threading.Thread(target=lambda: can_start.wait() and has_run.set())
    interval = sys.getswitchinterval()
    # The other thread can now run only if the batch releases the GIL.
    sys.setswitchinterval(1000)
    try:
        thread.start()
        can_start.set()
        assert any(run_batch() and has_run.is_set() for _ in range(50))
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def test_installs_command():
    result = subprocess.run([COMMAND, "validate-team", "gen9ou"], input=ILLEGAL_TEAM, capture_output=True, text=True)
    assert result.returncode == 1 and "unknown-move" in result.stderr
    version = subprocess.check_output([sys.executable, "-m", "dexsmith", "--version"], encoding="utf-8")
    assert version.startswith(f"dexsmith {dexsmith.__version__} ")


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_sigint_stops_command_blocked_on_input():
    def restore_sigint():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([COMMAND, "pack-team", "--lines"], text=True, preexec_fn=restore_sigint, **pipes) as process:
        print(LEGAL_TEAM, file=process.stdin, flush=True)
        assert process.stdout.readline() == LEGAL_TEAM + "\n"
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (-signal.SIGINT, "")
