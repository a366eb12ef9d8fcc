"""Logs that pin each released version of the rules, with the content that they were played on."""

import hashlib
import json
from pathlib import Path

import msgspec
import pytest

from chalicelib.dice import Dice
from chalicelib.games.cybertyper.rules import replay, sequence, sprint
from chalicelib.games.cybertyper.rules.siege import keys as siege_keys
from chalicelib.games.cybertyper.rules.siege import waves
from chalicelib.games.cybertyper.rules.state import Run
from chalicelib.games.cybertyper.rules.tuning import DECK_SIZE, LEVELS
from chalicelib.games.dungeon.rules import creation, moves
from chalicelib.games.dungeon.rules.content import Dungeon
from chalicelib.games.dungeon.rules.state import Stats
from chalicelib.games.empires.rules.content import World
from chalicelib.games.platformer import judging
from chalicelib.games.platformer.models import HopperLog, Stage
from tests.support import versions
from tests.support.empires import Reign

FIXTURES = Path(__file__).parents[1] / "fixtures"
PINS = sorted((FIXTURES / "pins").iterdir())


def sprint_and_siege(pin, version):
    words, seed = pin["words"], pin["seed"]
    deck = [words[at] for at in sequence.reshuffled(len(words), seed, rounds=2)][:DECK_SIZE]
    dash = sprint.Sprint(deck, 1800)
    list(replay.play(dash, sprint.advance, sprint.press, **pin["sprint"]))
    outcomes = [sprint.wpm_tenths(dash)]
    for siege in pin["sieges"]:
        rules = versions.cybertyper.VERSIONS[version]
        run = waves.new_siege(deck, Dice(seed), rules, taunting=siege["taunting"])
        list(replay.play(run, waves.advance, siege_keys.press, **siege["inputs"]))
        outcomes.append([run.score, run.wave, run.tick])
    return outcomes == pin["outcomes"]


def cybertyper(pin, version):
    if "sieges" in pin:
        return sprint_and_siege(pin, version)
    run = Run(LEVELS[pin["level"]], True, Dice(pin["seed"]), versions.cybertyper.VERSIONS[version])
    words = [pin["words"][at] for at in sequence.shuffled(len(pin["words"]), pin["seed"])]
    list(replay.replay(run, lambda index: words[index % len(words)], **pin["inputs"]))
    return [run.score_halves / 2, run.max_combo, run.tick] == pin["outcome"]


def platformer(pin, version):
    def score(run):
        stage, rules = msgspec.convert(run["stage"], Stage), versions.platformer.VERSIONS[version]
        log = HopperLog(run["inputs"])
        return judging.judge(stage, log, seed=run["seed"], assist=False, rules=rules).score

    return all(score(run) == run["score"] for run in pin)


def dungeon(pin, version):
    content = msgspec.convert(pin["content"], Dungeon)
    for pinned in pin["runs"]:
        stats, seed = msgspec.convert(pinned["stats"], Stats | None), pinned["seed"]
        keys, handicaps = (f"rooms {seed}", f"dice {seed}"), content.tiers[: pinned.get("tier", 0)]
        run, _ = creation.new_run("Pin", stats, *keys, handicaps=handicaps, rules_version=version)
        for move, *after in pinned["steps"]:
            moves.play(run, content, move)
            if [run.hero.hp, run.hero.xp, run.hero.gold, run.dice.rolled] != after:
                return False
        if [run.status, run.score] != [pinned["status"], pinned["score"]]:
            return False
    return True


def capital(pin, version):
    reign = Reign(pin["seed"], msgspec.convert(pin["content"], World), pin["edicts"])
    reign.realm.rules_version = version
    for move, given, named in pin["steps"]:
        started = [reign.world.adventures[id][1] for id in given] if move == "start" else None
        getattr(reign, move)(*started or given, **named)
    ledger = [
        [e.at, e.kind, e.subject, *msgspec.structs.astuple(e.change.goods), e.renown]
        for e in reign.ledger
    ]
    return ledger == pin["ledger"]


def empires(pin, version):
    if "reigns" in pin:
        return all(capital(pin | reign, version) for reign in pin["reigns"])
    reign = Reign(pin["seed"], msgspec.convert(pin["content"], World))
    reign.realm.rules_version = version
    adventures = {each.id: each for level in reign.world.levels.values() for each in level}
    for move, given in pin["steps"]:
        if move == "train":
            reign.train(**given)
        elif move == "buy":
            reign.buy(*given)
        else:
            getattr(reign, move)(adventures[given] if move in ("start", "hasten") else given)
    ledger = [
        [e.at, e.kind, *msgspec.structs.astuple(e.change.goods), e.renown] for e in reign.ledger
    ]
    return ledger == pin["ledger"]


@pytest.mark.parametrize("file", PINS, ids=lambda file: file.stem)
def test_a_pin_holds_under_its_own_version_beside_a_later_one_that_would_break_it(
    file, monkeypatch
):
    versions.release_next(monkeypatch)
    game, version, *_ = file.stem.split("-")
    holds, pin = globals()[game], json.loads(file.read_text())
    assert holds(pin, int(version))
    assert not holds(pin, versions.NEXT)


def test_every_version_has_a_pin():
    needed = {f"{game}-{n}" for game, known in versions.RELEASED.items() for n in known}
    assert needed <= {file.stem for file in PINS}


def test_no_pin_or_release_fixture_has_been_edited_or_removed():
    files = [*PINS, *FIXTURES.glob("release-*/*")]
    now = {
        f"{hashlib.sha256(f.read_bytes()).hexdigest()}  {f.relative_to(FIXTURES)}" for f in files
    }
    sealed = set((FIXTURES / "SHA256SUMS").read_text().splitlines())
    assert sealed - now == set(), "Restore these. A change of rules needs a new version and pin."
    assert now - sealed == set(), "Append these lines to tests/fixtures/SHA256SUMS."
