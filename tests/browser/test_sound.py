"""Sound: rendered offline through the real mixer, and listened to in the running pages."""

import subprocess
from pathlib import Path
from statistics import median

import pytest
from playwright.sync_api import expect

from arcade_ops.toolchain import conda, website
from tests.support import hopper_page, typer_page
from tests.support.pages import button

GAMES = ["cybertyper", "platformer", "empires", "dungeon"]
FULL_VOLUME = {"music": 1, "effects": 1}
# In dBFS at the usual volumes, leaving out the bass that a phone cannot play.
AUDIBLE_SONG, AUDIBLE_EFFECT, SILENT = -40, -45, -70
CEILING = 0.95
WINDOWS_A_SECOND = 20
PILE_UPS = {
    "cybertyper": (
        ["RUN_SONG", "FEVER_SONG"],
        ["land", "land", "burst", "hit", "key", "fever", "wave", "over"],
    ),
    "siege": (["SONGS.boss"], ["shot", "kill", "bossFalls", "zap", "land", "pulse", "spawn"]),
    "platformer": (["TUNES.brisk"], ["stomp", "smash", "quake", "coin", "king toppled", "die"]),
    "empires": (["SONGS.hard"], [*["success"] * 20, "failure", "labour", "fanfare", "march"]),
    "dungeon": (
        ["lair.guardian", "lair.exploring"],
        ["critical", "smash", "phase", "room", "level", "death"],
    ),
}

# Hears the last 0.7 s of what goes to the speakers.
EAVESDROP = """
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to, ...rest) {
        if (to instanceof AudioDestinationNode) {
            window.ear = connect.call(this, new AnalyserNode(to.context, { fftSize: 32768 }));
        }
        return connect.call(this, to, ...rest);
    };
    window.loudness = () => {
        const samples = new Float32Array(32768);
        window.ear?.getFloatTimeDomainData(samples);
        return samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
    };
"""


@pytest.fixture(scope="module")
def studio(chromium, tmp_path_factory):
    website.install_packages()
    script = tmp_path_factory.mktemp("studio") / "studio.js"
    bundler = website.folder() / "node_modules/.bin/rolldown"  # Vite's own
    source = Path(__file__).with_name("sound_studio.ts")
    subprocess.run(
        [bundler, source, "--format", "iife", "--minify", "--file", script],
        env=conda.node_environment(),
        check=True,
    )
    page = chromium.new_page()
    page.route("**", lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto("http://localhost/")
    page.add_script_tag(path=script)
    yield page
    page.close()


def render(studio, game, **take):
    return studio.evaluate("take => studio.render(take)", {"game": game, **take})


def contents(studio, game):
    listed = studio.evaluate("game => studio.contents(game)", game)
    assert (len(listed["songs"]) >= 2, len(listed["effects"]) >= 9) == (True, True)
    return listed


@pytest.mark.parametrize("game", PILE_UPS)
def test_every_song_is_audible_throughout_and_does_not_clip(studio, game):
    for song in contents(studio, game)["songs"]:
        levels = render(studio, game, songs=[song])["levels"]
        assert median(levels) > AUDIBLE_SONG, song
        # So that 0.7 s of silence in a page proves that the song has stopped.
        assert "." * 12 not in "".join("." if each < SILENT else "#" for each in levels), song
        assert render(studio, game, songs=[song], settings=FULL_VOLUME)["peak"] < CEILING, song


@pytest.mark.parametrize("game", PILE_UPS)
def test_every_effect_is_audible_ends_and_does_not_clip(studio, game):
    for effect in set(contents(studio, game)["effects"]) - {"note"}:  # a line of the log
        take = {"effects": [effect], "seconds": 3}
        levels = render(studio, game, **take)["levels"]
        assert (max(levels) > AUDIBLE_EFFECT, levels[-1] < SILENT) == (True, True), effect
        assert render(studio, game, **take, settings=FULL_VOLUME)["peak"] < CEILING, effect


@pytest.mark.parametrize("game", PILE_UPS)
def test_no_pile_up_clips_at_full_volume_and_mute_silences_it(studio, game):
    songs, likely = PILE_UPS[game]
    for effects in (likely, contents(studio, game)["effects"]):
        take = {"songs": songs, "effects": effects, "every": 0.6, "seconds": 6}
        assert 0.3 < render(studio, game, **take, settings=FULL_VOLUME)["peak"] < CEILING
    assert render(studio, game, **take, settings={"muted": True})["peak"] == 0


def test_twenty_adventures_that_end_together_sound_as_loud_as_one(studio):
    one, twenty = (render(studio, "empires", effects=["success"] * n, seconds=1) for n in (1, 20))
    assert twenty["peak"] == pytest.approx(one["peak"], rel=0.01)


@pytest.mark.parametrize(("game", "effect"), [("empires", "fanfare"), ("dungeon", "death")])
def test_a_long_or_late_effect_does_not_follow_the_player_out(studio, game, effect):
    def level_after_half_a_second(**player):
        levels = render(studio, game, effects=[effect], seconds=2, **player)["levels"]
        return max(levels[WINDOWS_A_SECOND // 2 :])

    assert level_after_half_a_second() > AUDIBLE_EFFECT
    assert level_after_half_a_second(leaving=True) < SILENT
    assert level_after_half_a_second(at="/") < SILENT


def hear(page, seconds=0):
    page.wait_for_function(
        """seconds => {
            if (loudness() < 0.01) window.since = undefined;
            else window.since ??= ear.context.currentTime;
            return window.ear?.context.currentTime - window.since >= seconds;
        }""",
        arg=seconds,
        polling=50,
    )


def hear_silence(page):
    page.wait_for_function("() => loudness() < 0.0003", polling=50, timeout=10_000)


def start(page, game):
    if game == "cybertyper":
        typer_page.begin(page, level=1)
        expect(typer_page.falling(page).first).to_be_attached()
    elif game == "platformer":
        button(page, "Play as Guest").click()
        hopper_page.stage_card(page, "1-1").click()
        expect(page.get_by_role("timer")).to_be_visible()
    elif game == "empires":
        page.get_by_label("Foxglen").check()
        button(page, "Found your realm").click()
    else:
        page.get_by_role("heading").first.click()


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(game, marks=[pytest.mark.full_only] if game in ("empires", "dungeon") else [])
        for game in GAMES
    ],
)
def test_sound_stops_on_mute_on_pause_and_on_leaving(page, game):
    page.add_init_script(EAVESDROP)
    page.goto(f"/{game}")
    start(page, game)
    hear(page, seconds=1)  # longer than the click of a button

    for then in (hear_silence, hear):
        # A real click would take the focus from CyberTyper's field, which pauses it.
        button(page, "Mute").dispatch_event("click")
        then(page)
    if game in ("cybertyper", "platformer"):
        for then in (hear_silence, hear):
            page.keyboard.press("Escape")
            then(page)

    page.get_by_role("link", name="Lambda Arcade").click()
    leave, hall = button(page, "Leave"), page.get_by_role("link", name="Daily challenge").first
    expect(leave.or_(hall)).to_be_visible()
    if leave.is_visible():
        leave.click()
    expect(page).to_have_url("/")
    hear_silence(page)
