"""A bot that hangs or exits, and an input that is not there, in real processes."""

import os
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="It needs signals and process groups.")

COMMAND = [sys.executable, "-m", "liars_dice.cli"]
BOTS = """
import os, sys, time

class Sleeper:
    def choose(self, view, rng):
        os.write(2, b"asleep\\n")
        time.sleep(3600)

class Quitter:
    def choose(self, view, rng):
        sys.exit(0)
"""


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "stuck.py").write_text(BOTS)
    started = []

    def start(bot, jobs):
        flags = ["arena", "--bots", f"steady,stuck:{bot}", "--games", "400", "--jobs", str(jobs)]
        process = subprocess.Popen(
            [*COMMAND, *flags],
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
            # A test run in the background starts with Ctrl-C ignored.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        started.append(process)
        return process

    yield start
    for process in started:
        if not process.stderr.closed:
            os.killpg(process.pid, signal.SIGKILL)
            process.communicate()


@pytest.mark.parametrize(
    ("stop", "code"),
    [
        (lambda pid: os.killpg(pid, signal.SIGINT), 130),
        (lambda pid: os.kill(pid, signal.SIGKILL), -9),
    ],
    ids=["ctrl-c", "killed"],
)
def test_stopping_the_arena_leaves_no_worker_behind(arena, stop, code):
    process = arena("Sleeper", jobs=2)
    assert [process.stderr.readline() for _ in range(2)] == [b"asleep\n"] * 2
    stop(process.pid)
    # The pipes reach their end only when the workers, which share them, have gone too.
    assert process.communicate(timeout=60) == (b"", b"")
    assert process.returncode == code


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_that_exits_is_named(arena, jobs):
    process = arena("Quitter", jobs)
    out, err = process.communicate(timeout=60)
    assert (process.returncode, out, err.count(b"\n")) == (2, b"", 1)
    assert b"stuck:Quitter" in err and b"SystemExit" in err


def test_review_with_standard_input_closed():
    done = subprocess.run(
        [*COMMAND, "review", "-"], preexec_fn=lambda: os.close(0), stderr=subprocess.PIPE
    )
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"Standard input is closed" in done.stderr
