"""One Node process that runs the games, and the messages to and from it."""

import contextlib
import json
import os
import shutil
import struct
import subprocess
import tempfile
import weakref
from pathlib import Path
from typing import IO, Any

import numpy as np

JSON, BATCH, ERROR = range(3)
Message = tuple[int, bytes]

_HEADER = struct.Struct("<IB")
_BUNDLE = Path(__file__).with_name("engine.mjs")


class RecuadroError(ValueError):
    """The engine refused an option, a board or a file. `code` names the cause for programs."""

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.code = code


class EngineError(RuntimeError):
    """The engine could not be started, or is no longer running."""


def request(**fields: Any) -> Message:
    given = {name: value for name, value in fields.items() if value is not None}
    return JSON, json.dumps(given, default=_plain, allow_nan=False).encode()


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise TypeError(f"An option must be a number, a text or a list, not {value!r}")


class Engine:
    """Node ends when its stdin closes, so it outlives no parent, however that one ends."""

    def __init__(self) -> None:
        node = shutil.which("node")
        if node is None:
            raise EngineError("recuadro needs Node 20.19 or newer: there is no `node` on the PATH")
        if not _BUNDLE.exists():
            raise EngineError("The engine is not built: run `pip install ./python` in the checkout")
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - it lasts as long as the process
        # A session of its own keeps a terminal's Ctrl-C from it.
        self._process = subprocess.Popen(
            [node, _BUNDLE],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,
        )
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._input, self._output = self._process.stdin, self._process.stdout
        self._stop = weakref.finalize(self, _stop, self._process, self._log, os.getpid())

    def send(self, message: Message) -> None:
        if not self._stop.alive:
            raise EngineError("The environment was closed, or interrupted in a step: make another")
        kind, payload = message
        try:
            self._input.write(_HEADER.pack(len(payload), kind) + payload)
            self._input.flush()
        except OSError:
            raise self._death() from None

    def receive(self) -> Message:
        length, kind = _HEADER.unpack(self._read(_HEADER.size))
        return kind, self._read(length)

    def close(self) -> None:
        self._stop()

    def _read(self, length: int) -> bytes:
        data: bytes = self._output.read(length)
        if len(data) < length:
            raise self._death()
        return data

    def _death(self) -> EngineError:
        code = self._process.wait()
        self._log.seek(0)
        said = self._log.read().decode(errors="replace")[-2000:]
        return EngineError(
            f"The engine (Node 20.19 or newer) ended with code {code}\n{said}".strip()
        )


def _stop(process: "subprocess.Popen[bytes]", log: IO[bytes], owner: int) -> None:
    # A forked copy of the parent leaves the process to its owner.
    if os.getpid() != owner:
        return
    process.kill()
    for stream in (process.stdin, process.stdout, log):
        with contextlib.suppress(OSError):
            if stream:
                stream.close()
    process.wait()


def exchange(engines: list[Engine], messages: list[Message]) -> list[bytes]:
    """Sends each engine its message, so that they work at once, and gives their answers."""
    try:
        for engine, message in zip(engines, messages, strict=True):
            engine.send(message)
        answers = [engine.receive() for engine in engines]
    except BaseException:
        # An answer left unread would be taken for that of the next request.
        for engine in engines:
            engine.close()
        raise
    for kind, payload in answers:
        if kind == ERROR:
            problem = json.loads(payload)
            raise RecuadroError(problem["message"], problem["code"])
    return [payload for _, payload in answers]
