"""Every link in the manual leads somewhere, and every page and picture is linked to."""

import re
from pathlib import Path

from arcade_ops import project

ROOT = project.root().resolve()
PAGES = [ROOT / "README.md", ROOT / "CREDITS.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCES = ("chalicelib", "infra", "tests", "static_site/src", ".github")
TEXT = {".py", ".ts", ".tsx", ".yml", ".yaml", ".tmpl"}


def prose(page: Path) -> str:
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(), flags=re.M | re.S)


def anchors(page: Path) -> set[str]:
    """Return the ids that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.+)$", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page: Path) -> list[tuple[Path, str]]:
    """Return the file and the anchor of each link that stays in the repository."""
    found = re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def test_no_link_or_anchor_is_broken():
    broken = [
        f"{page.relative_to(ROOT)} -> {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_and_picture_is_linked_to():
    linked = {target for page in PAGES for target, _ in links(page) if target != page}
    files = {path for path in (ROOT / "docs").rglob("*") if path.is_file()}
    assert files - linked == set()


def test_the_pages_that_the_source_names_exist():
    files = [path for top in SOURCES for path in (ROOT / top).rglob("*") if path.suffix in TEXT]
    missing = [
        f"{path.relative_to(ROOT)} -> {page}"
        for path in files
        for page in re.findall(r"\bdocs/[\w/-]+\.md", path.read_text())
        if not (ROOT / page).exists()
    ]
    assert missing == []
