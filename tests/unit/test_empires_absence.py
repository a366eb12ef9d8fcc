"""Time away gives exactly what watching would, at a cost that does not grow with it."""

import sys
from collections import Counter
from contextlib import suppress
from random import Random

import msgspec

from chalicelib.games.empires.rules import income, moves, parties, time_passing, tuning
from chalicelib.games.empires.rules.content import NOTHING, RESOURCES, SKILLS, Goods
from chalicelib.games.empires.rules.edicts import EDICTS
from chalicelib.games.empires.rules.state import Realm
from chalicelib.problems import Problem
from tests.support.empires import Loaded, Reign, world
from tests.support.empires_content import having, small

YEAR = 365 * 24 * 3600


def give_orders(reign, whim):
    """Try a handful of moves of every kind."""
    realm, content = reign.realm, reign.world
    for _ in range(12):
        adventure = whim.choice(reign.open or content.levels[realm.level])
        building, resource = whim.choice(content.buildings).id, whim.choice(RESOURCES)
        choices = [
            *[(reign.enqueue, [adventure.id], {"retry": whim.random() < 0.7})] * 5,
            *[(reign.keep_at, [resource], {}), (reign.build, [building], {})] * 3,
            (whim.choice([reign.labour, reign.stop]), [resource], {}),
            (reign.start, [adventure], {}),
            (reign.pull_down, [building], {}),
            (reign.train, [], {whim.choice(SKILLS): 2}),
            *[(reign.decide, [id, whim.randint(1, 2)], {}) for id in realm.dilemmas],
        ]
        move, arguments, named = whim.choice(choices)
        with suppress(Problem):
            move(*arguments, **named)


def watch(reign, until, whim):
    """Look at odd times, and at, just before and just after each change, through a real save."""
    while reign.now < until:
        changes_at = time_passing.next_change_at(reign.realm, reign.world, reign.now) or until
        assert changes_at > reign.now
        odd = reign.now + whim.randint(1, until - reign.now)
        at = min(until, whim.choice([changes_at - 1, changes_at, changes_at + 1, odd]))
        before = msgspec.json.encode(reign.realm)
        reign.wait((at - reign.now) / 1000)
        saved = msgspec.json.encode(reign.realm)
        assert at == until or (saved != before) == (at >= changes_at)
        reign.realm = msgspec.json.decode(saved, type=Realm)


def test_one_long_absence_equals_any_series_of_short_ones(full):
    met = Counter()
    for seed in range(1000 if full else 24):
        whim, content = Random(seed), world() if seed % 4 == 0 else small()
        edicts = whim.sample(list(EDICTS), seed % 3)
        away, watched = Reign(seed, content, edicts), Reign(seed, content, edicts)
        for visit in range(12):
            for reign in (away, watched):
                give_orders(reign, Random(f"{seed} {visit}"))
            moves.mark_read(away.realm, away.realm.entries)
            moves.mark_read(watched.realm, watched.realm.entries)
            known, left_with = len(away.ledger), away.realm.goods
            away.wait(whim.choice([45, 600, 3600, 12 * 3600, YEAR]) + whim.choice([0, 0.123]))
            watch(watched, away.now, whim)
            assert (watched.realm, watched.ledger) == (away.realm, away.ledger), seed
            told = sum((entry.change.goods for entry in away.realm.unread), away.realm.gathered)
            if len(away.realm.unread) < tuning.UNREAD_KEPT:
                assert left_with + told == away.realm.goods + away.realm.queue_paid, seed
            met.update(entry.kind for entry in away.ledger[known:])
        times = [entry.at for entry in away.ledger]
        assert times == sorted(times)
        held = NOTHING
        for entry in away.ledger:
            held += entry.change.goods
            assert held.short_of(NOTHING) == NOTHING, seed
        assert held == away.realm.goods
    assert set(met) == {"income", "started", "success", "failure", "labour", "level", "victory"}


def test_the_time_at_which_income_covers_a_cost_is_the_one_found_by_counting():
    whim = Random(1)
    for _ in range(300):
        flowing = [
            income.Stream(
                Goods(*whim.choices(range(4), k=3)),
                first_at=whim.randint(1, 9),
                every=whim.randint(1, 9),
                until=whim.choice([income.NEVER, whim.randint(0, 30)]),
            )
            for _ in range(whim.randint(0, 3))
        ]
        missing, earliest = Goods(*whim.choices(range(9), k=3)), whim.randint(0, 12)
        counted = (
            at
            for at in range(earliest, 41)
            if income.brought_by(flowing, at).short_of(missing) == NOTHING
        )
        assert income.covered_at(flowing, missing, earliest, 40) == next(counted, None)


def calls_made_by(work, *arguments):
    events = Counter()
    sys.setprofile(lambda _, event, __: events.update([event]))
    try:
        work(*arguments)
    finally:
        sys.setprofile(None)
    return events["call"]


def test_ten_years_take_no_more_work_than_a_week_with_the_fullest_queue(monkeypatch):
    monkeypatch.setattr(parties, "SealedDice", lambda _: Loaded(succeeds=False))
    work, ledgers = [], []
    for seconds in (7 * 24 * 3600, 10 * YEAR):
        reign = having(adventures=12, gangs=2, queue=99, coins_a_minute=1, peasants_a_minute=1)
        reign.realm.goods = NOTHING
        for resource in RESOURCES:
            reign.keep_at(resource)
        for adventure in reign.open[: tuning.LONGEST_QUEUE]:
            reign.enqueue(adventure.id, retry=True)
        reign.ledger.clear()
        work.append(calls_made_by(reign.wait, seconds))
        ledgers.append(reign.ledger)
    assert work[0] == work[1]
    assert 400 < len(ledgers[1]) <= 3 * tuning.LONGEST_QUEUE * tuning.MOST_TRIES
    assert len(reign.realm.unread) == tuning.UNREAD_KEPT
    assert reign.holdings.scrolls == 2 * (10 * YEAR // 30 - 200)
