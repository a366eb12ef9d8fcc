"""Finding browsers for the tests, or installing them."""

import fcntl
import os
import shutil
import sys
from pathlib import Path

from arcade_ops import settings
from arcade_ops.failure import Failure
from arcade_ops.toolchain import conda, installs

# The shell comes first: without a toolbar to draw for every page, it needs a third less CPU.
SHELL = "chromium-headless-shell"
NAMES = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
ADVICE = "Install Chromium or Chrome, and put it on PATH or name it in ARCADE_BROWSER."


def find_or_install() -> str:
    if chosen := settings.browser():
        if found := shutil.which(chosen):
            return found
        raise Failure(f"ARCADE_BROWSER is {chosen!r}, which is not a program. {ADVICE}")
    if not _on_path(NAMES):
        _install_debians(SHELL)
    return _on_path(NAMES) or _playwrights()


def firefox() -> str:
    return _require(["firefox-esr", "firefox"], package="firefox-esr")


def geckodriver() -> str:
    return str(conda.program("geckodriver", conda.GECKODRIVER))


def webkit_driver() -> str:
    return _require(["WebKitWebDriver"], package="webkit2gtk-driver")


def virtual_screen() -> str:
    """Return the path of Xvfb, which WebKitGTK needs because it cannot run without a screen."""
    return _require(["Xvfb"], package="xvfb")


def _require(names: list[str], *, package: str) -> str:
    if not _on_path(names):
        _install_debians(package)
    if found := _on_path(names):
        return found
    raise Failure(
        f"The full tests need {' or '.join(names)} on PATH. "
        f"On Debian, install it with: sudo apt-get install {package}"
    )


def _on_path(names: list[str]) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def _install_debians(package: str) -> None:
    """Install the package if this is root on a machine that has apt. The caller checks."""
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        return
    installs.announce(f"Installing Debian's {package}")
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    # Another test process may be installing too, and apt runs one at a time.
    settings.cache_folder().mkdir(parents=True, exist_ok=True)
    with (settings.cache_folder() / ".apt.busy").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            for arguments in (["update", "-qq"], ["install", "-y", "-qq", package]):
                installs.run(["apt-get", *arguments], env=env, otherwise="apt-get failed")
        except Failure as failure:
            installs.announce(str(failure))


def _playwrights() -> str:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    if not Path(path).exists():
        installs.announce("Installing Playwright's Chromium")
        installs.run(
            [sys.executable, "-m", "playwright", "install", "chromium"],
            otherwise=f"The tests need a browser, and none could be installed. {ADVICE}",
        )
    return path
