import random
from itertools import pairwise
from statistics import mean

import pytest

from arcade_ops.bench import typists
from chalicelib.dice import Dice
from chalicelib.games.cybertyper.rules.siege import enemies, keys, upgrades, waves
from chalicelib.games.cybertyper.rules.siege.tuning import DEPTH, TAUNTS, UPGRADES
from chalicelib.games.cybertyper.rules.tuning import FULL_HP
from chalicelib.games.cybertyper.rules.versions import VERSIONS

WORDS = [letter + "oxyz"[: 2 + at % 3] for at, letter in enumerate("abcdefghijklmnpqrstuvw")]


class Sky:
    """A siege into which only these enemies come."""

    def __init__(self, *kinds, deck=WORDS, taken=(), taunting=False):
        self.run = waves.new_siege(deck, Dice(3), VERSIONS[1], taunting=taunting)
        self.run.debuts, self.run.letters_left = [], 0
        for upgrade in taken:
            upgrades.take(self.run, upgrade)
        for kind in kinds:
            enemies.send_in(self.run, kind)
        self.foes, self.events = list(self.run.enemies), []

    def type(self, text):
        fresh = [event for key in text for event in keys.press(self.run, key)]
        self.events += fresh
        return [event.kind for event in fresh]

    def wait(self, ticks):
        for _ in range(ticks):
            self.events += waves.advance(self.run)
        return self

    def until(self, kind):
        seen = len(self.events)
        while kind not in [event.kind for event in self.events[seen:]]:
            assert not self.wait(1).run.over
        return self

    @property
    def kinds(self):
        return [enemy.kind for enemy in self.run.enemies]


def test_the_first_letter_locks_on_and_every_letter_fires():
    sky = Sky("drone", "drone")
    one, other = (foe.text for foe in sky.foes)
    assert sky.type(one[0]) == ["lock", "shot"]
    assert sky.type(other[0]) == ["slip"]
    assert sky.type(one[1:]) == ["shot"] * (len(one) - 1) + ["kill"]
    assert sky.type(f" {other}")[-1] == "kill"
    assert sky.run.slips == 1


def test_backspace_takes_back_a_slip_first_and_enter_lets_go():
    sky = Sky("drone")
    word = sky.foes[0].text
    sky.type(f"{word[:2]}#\b")
    assert sky.run.typed == word[:2]
    sky.type("\b\b")
    assert (sky.run.typed, sky.run.locked) == ("", 0)
    sky.type(f"{word[:2]}\n")
    assert (sky.run.typed, sky.run.locked) == ("", 0)


def test_the_lock_passes_between_words_that_begin_alike():
    sky = Sky("drone", "drone")
    sky.foes[0].text, sky.foes[1].text = "cat", "cap"
    assert "slip" not in sky.type("cap")
    assert sky.run.enemies == sky.foes[:1]


def test_a_splitter_breaks_in_two():
    sky = Sky("splitter")
    sky.type(sky.foes[0].text)
    assert sky.kinds == ["shard", "shard"]


def test_a_warden_shields_its_escort_until_it_is_destroyed():
    sky = Sky("warden")
    warden, escort, _ = sky.foes
    assert escort.depth > warden.depth
    assert sky.type(escort.text[0]) == ["deflect"]
    sky.type(warden.text)
    assert sky.type(escort.text)[-1] == "kill"


def test_a_gunships_letter_is_shot_down_without_losing_the_lock():
    sky = Sky("gunship").until("spawn")
    gunship, missile = sky.run.enemies
    sky.type(gunship.text[0])
    assert sky.type(missile.text) == ["shot", "kill"]
    assert sky.type(gunship.text[1:])[-1] == "kill"


def test_a_dart_lands_long_before_a_drone_that_set_out_with_it():
    sky = Sky("drone", "dart").until("land")
    assert (sky.kinds, sky.foes[0].depth < DEPTH * 0.6) == (["drone"], True)


def test_a_tank_takes_three_words():
    sky = Sky("tank")
    assert [sky.type(sky.foes[0].text)[-1] for _ in range(3)] == ["crack", "crack", "kill"]


def test_a_boss_taunts_only_in_letters_that_the_words_have():
    assert Sky("boss", taunting=True).foes[0].text in TAUNTS
    for sky in (Sky("boss"), Sky("boss", deck=["да", "нет"], taunting=True)):
        phrase = sky.foes[0].text.split(" ")
        assert (len(phrase) > 1, set(phrase) <= set(sky.run.deck)) == (True, True)


def test_a_cleared_wave_offers_three_upgrades_and_waits_for_a_choice():
    sky = Sky().until("cleared")
    offer = sky.run.offer
    assert (len(set(offer)), "repair" in offer) == (3, False)
    assert sky.type("2") == []  # it may have been meant for the last word
    assert sky.wait(3000).type("x2") == ["wave"]
    assert (sky.run.upgrades, sky.run.wave, sky.run.hp) == ([offer[1]], 2, FULL_HP)


def test_the_time_taken_over_a_choice_changes_nothing():
    quick, slow = (Sky("drone").until("cleared").wait(ticks) for ticks in (30, 60_000))
    assert quick.type("1") == slow.type("1") == ["wave"]
    assert quick.run.pace == slow.run.pace
    assert quick.until("spawn").run.enemies == slow.until("spawn").run.enemies


def _hp_once_all_have_landed(sky):
    return sky.until("cleared").run.hp


def _first_is_destroyed(sky):
    sky.wait(200).run.kills = 8
    sky.type(sky.foes[0].text)
    return sky.run


def _locked_depth(sky):
    sky.type(sky.foes[0].text[0])
    return -sky.wait(100).foes[0].depth


def _combo_after_a_slip(sky):
    waves.open_wave(sky.run)
    sky.run.combo = 10
    sky.type("#")
    return sky.run.combo


def _hp_when_hurt(sky):
    sky.run.hp = 5000
    for upgrade in list(sky.run.upgrades):
        upgrades.take(sky.run, upgrade)
    return sky.run.hp


GAINS = {
    "repair": _hp_when_hurt,
    "stasis": _locked_depth,
    "arc": lambda sky: -len(_first_is_destroyed(sky).enemies),
    "flak": _hp_once_all_have_landed,
    "pulse": _hp_once_all_have_landed,
    "overclock": lambda sky: _first_is_destroyed(sky).score,
    "gyro": _combo_after_a_slip,
    "shockwave": lambda sky: -_first_is_destroyed(sky).enemies[0].depth,
}


@pytest.mark.parametrize("upgrade", UPGRADES)
def test_each_upgrade_helps(upgrade):
    plain, upgraded = (Sky("drone", "gunship", taken=taken) for taken in ([], [upgrade]))
    assert GAINS[upgrade](upgraded) > GAINS[upgrade](plain)


def played(wpm, until, deck=WORDS):
    run = waves.new_siege(deck, Dice(1), VERSIONS[1], taunting=False)
    typists.play_siege(run, wpm, 1, random.Random(1), until)
    return run


def test_the_pace_starts_at_ten_wpm_and_finds_the_typist():
    slow, fast = (played(wpm, lambda run: run.tick >= 3600) for wpm in (10, 130))
    assert played(10, lambda _: True).pace == 100
    assert (slow.pace < 150, slow.hp, fast.pace > 600) == (True, FULL_HP, True)


def test_every_fifth_wave_is_a_boss_and_every_kind_comes_before_it():
    met = set()

    def watch(run):
        met.update((enemy.kind, run.wave) for enemy in run.enemies)
        run.hp = FULL_HP
        return run.wave > 10

    played(130, watch)
    assert {wave for kind, wave in met if kind == "boss"} == {5, 10}
    early = {kind for kind, wave in met if wave < 5}
    assert early >= {"dart", "splitter", "tank", "warden", "gunship"}


@pytest.mark.parametrize("deck", [["a"], ["cat", "car", "cap"], ["x" * 60, "y z " * 14 + "y"]])
def test_any_list_ends_even_the_fastest_typist(deck):
    run = played(250, lambda _: False, deck)
    assert (run.hp, run.wave > 2) == (0, True)


def test_everyone_lasts_two_to_eight_minutes_and_scores_rise_with_speed_and_accuracy(full):
    count, accuracies = (100, typists.ACCURACIES) if full else (4, typists.ACCURACIES[::2])
    table = [[typists.sieges(w, a, count) for a in accuracies] for w in typists.SIEGE_SPEEDS]
    lengths = [each for row in table for runs in row for each in typists.minutes(runs)]
    assert 2 <= min(lengths) <= max(lengths) <= 8
    scores = [[mean(run.score for run in runs) for runs in row] for row in table]
    for rising in [*scores, *zip(*scores, strict=True)]:
        assert all(lower < higher for lower, higher in pairwise(rising)), scores
