"""Photograph a running arcade, for the pictures that a chat shows with its links.

Run it as `python -m arcade_ops.cards ADDRESS`.
"""

import argparse

from playwright.sync_api import Page, sync_playwright

from arcade_ops.toolchain import browser, website
from chalicelib.unfurling.page import PICTURE_HEIGHT, PICTURE_WIDTH

JPEG_QUALITY = 80
HALL = """
    header, .cabinet-base, h1 + p { display: none !important }
    .neon-sign { font-size: 5.5rem !important; margin-top: 1rem }
    .hall-row { flex-wrap: nowrap !important }
"""
ONE_CABINET = """
    .cabinet, .cabinet-bezel { all: unset !important }
    .cabinet:not(.chosen), .cabinet-deck, .cabinet-screen::after { display: none !important }
    .hall-row { visibility: hidden }
    .chosen :is(.cabinet-screen, .cabinet-marquee) { position: fixed; visibility: visible }
    .chosen .cabinet-screen { inset: 0; width: 100vw; height: 100vh; border-radius: 0 }
    .chosen .cabinet-marquee {
        z-index: 1; top: 1.5rem; left: 50%; width: 18rem; translate: -50%; scale: 2;
        transform-origin: top; border-radius: 0.75rem;
    }
"""
CHOOSE = """chosen => document.querySelectorAll(".cabinet")
    .forEach(each => each.classList.toggle("chosen", each === chosen))"""


def photograph(address: str) -> None:
    """Write `public/cards/arcade.jpg`, and one such picture for each game in the hall."""
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=browser.find_or_install())
        page = chromium.new_page(
            viewport={"width": PICTURE_WIDTH, "height": PICTURE_HEIGHT}, reduced_motion="reduce"
        )
        page.goto(address)
        page.add_style_tag(content=HALL)
        page.locator(".cabinet").first.wait_for()
        _shoot(page, "arcade")
        for cabinet in page.locator(".cabinet").all():
            game = cabinet.locator(".cabinet-play").get_attribute("href") or ""
            page.reload()
            page.add_style_tag(content=HALL + ONE_CABINET)
            cabinet.evaluate(CHOOSE)
            _shoot(page, game.lstrip("/"))


def _shoot(page: Page, name: str) -> None:
    page.keyboard.press("Shift")  # wakes the screens
    page.wait_for_timeout(3000)  # for their code, fonts and first frames
    file = website.folder() / f"public/cards/{name}.jpg"
    page.screenshot(path=file, quality=JPEG_QUALITY)
    print(file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", help="such as http://localhost:8000")
    photograph(parser.parse_args().address)
