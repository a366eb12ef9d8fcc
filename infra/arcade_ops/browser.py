"""Finding a Chromium for the browser tests, or installing one."""

import os
import shutil
import sys
from pathlib import Path

from arcade_ops import installs, settings
from arcade_ops.failure import Failure

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
ADVICE = "Install Chromium or Chrome, and put it on PATH or name it in ARCADE_BROWSER."


def find_or_install() -> str:
    if chosen := settings.browser():
        if found := shutil.which(chosen):
            return found
        raise Failure(f"ARCADE_BROWSER is {chosen!r}, which is not a program. {ADVICE}")
    if found := _on_path():
        return found
    if os.geteuid() == 0 and shutil.which("apt-get"):
        _install_debians()
        if found := _on_path():
            return found
    return _playwrights()


def _on_path() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


def _install_debians() -> None:
    installs.announce("Installing Debian's Chromium")
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    try:
        for arguments in (["update", "-qq"], ["install", "-y", "-qq", "chromium"]):
            installs.run(["apt-get", *arguments], env=env, otherwise="apt-get failed")
    except Failure as failure:
        installs.announce(f"{failure}; trying Playwright's build instead")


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
