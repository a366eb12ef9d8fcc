"""The previous release's own code, taken from git and served by a process of its own."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from arcade_ops import project

RELEASE = "65a8b5d"
SERVE = """
import os, pathlib, socket, sys
from aiohttp import web
from arcade_ops import backend, seeding
from arcade_ops.front_door import FrontDoor

assert backend.__file__.startswith(os.getcwd())
listener = socket.create_server(("127.0.0.1", 0))
origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
backend.configure({"ARCADE_PUBLIC_ORIGIN": origin})
if sys.argv[2] == "True":
    from chalicelib.content import kinds

    backend.migrate()
    kinds.load(seeding.check([]), from_seed_folder=True)
door = FrontDoor(backend.load_app(), pathlib.Path(sys.argv[1]), [])
print(origin, flush=True)
os.dup2(2, 1)  # nobody reads the pipe from here on
web.run_app(door.application, sock=listener, print=None)
"""


def checkout(folder):
    archive, old = folder / "release.tar", folder.resolve() / "release"
    subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=project.root(), check=True)
    shutil.unpack_archive(archive, old, filter="data")
    return old


@contextmanager
def served(old, site, *, set_up=False):
    """Yield its address. With `set_up`, it first migrates and seeds the databases itself."""
    with subprocess.Popen(
        [sys.executable, "-c", SERVE, site, str(set_up)],
        cwd=old,
        env=os.environ | {"PYTHONPATH": f"{old}{os.pathsep}{old / 'infra'}"},
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            yield next(line for line in server.stdout if line.startswith("http")).strip()
        finally:
            server.kill()
