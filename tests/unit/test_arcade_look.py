"""Which logos and accents pass."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_ops.toolchain import website
from chalicelib.arcade import manifest
from chalicelib.arcade.models import Settings
from chalicelib.operations import accents, logos
from chalicelib.problems import Problem
from tests.support.pictures import png

SITE = website.folder()
WEBP = (SITE / "src/games/dungeon/still.webp").read_bytes()
JPEG = (SITE / "public/cards/platformer.jpg").read_bytes()
SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'


def test_a_logo_is_known_by_its_bytes(monkeypatch):
    monkeypatch.setattr(logos, "LARGEST_SIDE", 1200)
    found = [logos.checked(file) for file in (png(40, 20), JPEG, WEBP)]
    assert [each.media_type for each in found] == ["image/png", "image/jpeg", "image/webp"]
    assert [(each.width, each.height) for each in found] == [(40, 20), (1200, 630), (354, 315)]


REFUSED = {
    "svg": (SVG, "whole"),
    "gif": (b"GIF89a" + bytes(40), "whole"),
    "a signature alone": (png()[:8] + SVG, "whole"),
    "cut short": (png()[:-20], "whole"),
    "damaged": (png().replace(b"IHDR\0", b"IHDR\1"), "whole"),
    "png and more": (png() + SVG, "whole"),
    "jpeg and more": (JPEG + SVG, "whole"),
    "webp and more": (WEBP + SVG, "whole"),
    "moving": (png(extra=[(b"acTL", bytes(8))]), "does not move"),
    "wide": (JPEG, "1200 by 630"),
    "tiny": (png(8, 8), "8 by 8"),
    "heavy": (png(extra=[(b"tEXt", bytes(logos.MOST_BYTES))]), "200 kB"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_anything_else_is_refused(case):
    file, why = REFUSED[case]
    with pytest.raises(Problem, match=why):
        logos.checked(file)


@given(st.sampled_from([png(), JPEG, WEBP]), st.integers(0, 200), st.binary(max_size=8))
def test_a_broken_picture_is_refused_and_never_crashes(file, kept, junk):
    with pytest.raises(Problem):
        logos.checked(file[:kept] + junk)


@given(st.binary(min_size=3, max_size=3))
def test_any_colour_can_be_made_readable_even_on_its_own_tint(parts):
    colour = accents.checked(accents.readable(f"#{parts.hex()}"))
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(accents.PANEL[1:]), strict=True)
    tint = "#" + bytes(round(0.12 * own + 0.88 * panel) for own, panel in pairs).hex()
    assert accents.contrast(colour, tint) >= 4.5


def test_the_figures_are_the_sites():
    assert accents.contrast("#ffffff", "#000000") == pytest.approx(21)
    assert f"--color-panel: {accents.PANEL};" in (SITE / "src/style.css").read_text()
    usual = json.loads((SITE / "public/manifest.webmanifest").read_text())
    assert manifest.of(Settings()) == usual | {"short_name": usual["name"]}
