"""Comparing a game's Python rules with their TypeScript twin."""

import json
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import is_dataclass

import msgspec

from arcade_ops.toolchain import conda

_encoder = msgspec.json.Encoder()


def values(value):
    """Fields by position, since the twins spell their names differently."""
    if is_dataclass(value):
        return [values(getattr(value, name)) for name in value.__slots__]
    return [values(item) for item in value] if isinstance(value, list | tuple) else value


def line(*state):
    return _encoder.encode(values(state)) + b"\n"


@contextmanager
def twin(script, runs):
    """The lines that a script prints for these runs."""
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as printed:
        given.write(json.dumps(runs).encode())
        given.seek(0)
        command = [conda.program("node"), "--no-warnings", script]
        subprocess.run(command, stdin=given, stdout=printed, check=True)
        printed.seek(0)
        yield printed
        assert printed.read(200) == b""
