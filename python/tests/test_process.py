import subprocess
import sys
import time
from pathlib import Path

import pytest

import recuadro


def test_says_that_node_is_absent(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(recuadro.EngineError, match="no `node` on the PATH"):
        recuadro.RecuadroEnv("gloton")


def test_says_that_the_engine_has_died() -> None:
    with recuadro.RecuadroEnv("gloton") as env:
        env.reset()
        assert isinstance(env, recuadro.RecuadroEnv)
        env._batch._engines[0]._process.kill()
        with pytest.raises(recuadro.EngineError, match="ended with code"):
            env.step(0)


def test_closing_ends_the_engine() -> None:
    env = recuadro.RecuadroEnv("gloton")
    env.close()
    assert env._batch._engines[0]._process.poll() is not None
    with pytest.raises(recuadro.EngineError, match="closed"):
        env.reset()


def is_running(pid: int) -> bool:
    try:
        return "State:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
def test_the_engine_ends_with_a_parent_that_is_killed() -> None:
    program = (
        "import recuadro; env = recuadro.RecuadroEnv('gloton');"
        "print(env._batch._engines[0]._process.pid, flush=True); input()"
    )
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", program], stdin=pipe, stdout=pipe) as parent:
        assert parent.stdout is not None
        engine = int(parent.stdout.readline())
        assert is_running(engine)
        parent.kill()
    deadline = time.monotonic() + 60
    while is_running(engine):
        assert time.monotonic() < deadline
        time.sleep(0.02)
