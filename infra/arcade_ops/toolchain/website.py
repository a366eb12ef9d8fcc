"""Building the single-page app."""

from pathlib import Path

from arcade_ops import project
from arcade_ops.toolchain import conda, installs

SOURCES = [
    "src",
    "public",
    "index.html",
    "package-lock.json",
    "vite.config.ts",
    "offline.plugin.ts",
]
PACKAGES_MB, BUILD_MB = 500, 20


def folder() -> Path:
    return project.root() / "static_site"


def install_packages() -> None:
    def install(_: Path) -> None:
        installs.announce("Installing the site's packages")
        installs.run(
            [conda.program("npm"), "ci", "--no-audit", "--no-fund", "--include=dev"],
            cwd=folder(),
            env=conda.node_environment(),
            otherwise="Could not install the site's packages. Check the network (npm's message "
            "is above) and run the command again.",
        )

    version = installs.fingerprint([folder() / "package-lock.json"])
    installs.ensure(folder() / "node_modules", install, version=version, megabytes=PACKAGES_MB)


def built() -> Path:
    """Return the folder of the built site, which is built first if its sources have changed."""

    def build(_: Path) -> None:
        install_packages()
        installs.announce("Building the site")
        installs.run(
            [conda.program("npm"), "run", "--silent", "build"],
            cwd=folder(),
            env=conda.node_environment(),
            otherwise="The site did not build. Vite's message is above.",
        )

    paths = [folder() / name for name in SOURCES]
    files = sorted(file for path in paths for file in [path, *path.rglob("*")] if file.is_file())
    version = installs.fingerprint(files)
    return installs.ensure(folder() / "dist", build, version=version, megabytes=BUILD_MB)


def caching(path: str) -> str:
    """Return a file's Cache-Control. Only an asset's name holds a hash of its content."""
    return "public, max-age=31536000, immutable" if path.startswith("assets/") else "no-cache"
