"""Draw the installed app's icons from the site's `icon.svg`: `python -m arcade_ops.app_icons`."""

from playwright.sync_api import sync_playwright

from arcade_ops.toolchain import browser, website

NIGHT = "#090614"
# By name: pixels a side, the share of that which the logo takes, and what is behind it.
# A launcher may crop a maskable icon to a circle of 80%, and iOS rounds the corners of its own.
ICONS = {
    "192": (192, 1.0, "transparent"),
    "512": (512, 1.0, "transparent"),
    "maskable": (512, 0.62, NIGHT),
    "apple": (180, 0.8, NIGHT),
}


def draw() -> None:
    public = website.folder() / "public"
    logo = (public / "icon.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=browser.find_or_install()).new_page()
        for name, (side, share, behind) in ICONS.items():
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(
                f"<style>html {{ background: {behind} }} svg {{ position: fixed; inset: 0;"
                f" margin: auto; width: {share:.0%} }}</style>{logo}"
            )
            page.screenshot(path=public / f"icons/{name}.png", omit_background=True)


if __name__ == "__main__":
    draw()
