"""The site's API types, generated from the OpenAPI document.

`python -m arcade_ops.api_types` rewrites them, and a test fails when they are stale.
"""

import subprocess
from pathlib import Path

import msgspec

from arcade_ops.local import backend
from arcade_ops.toolchain import conda, website


def file() -> Path:
    return website.folder() / "src/kit/api-schema.d.ts"


def generate() -> str:
    from chalicelib import catalog
    from chalicelib.web.openapi import describe

    website.install_packages()
    tool = website.folder() / "node_modules/.bin/openapi-typescript"
    return subprocess.run(
        [tool, "--default-non-nullable=false"],
        input=msgspec.json.encode(describe(catalog.every_route())),
        stdout=subprocess.PIPE,
        env=conda.node_environment(),
        check=True,
    ).stdout.decode()


if __name__ == "__main__":
    backend.configure({})
    file().write_text(generate())
