"""Contests without tries: a member enters once, and what their saved game then earns is counted.

A saved game moves on only when it is read. So whoever reads the places has the game bring its
absent players up to date. The first read or sweep after the end makes their scores final.
"""

import time
from collections.abc import Sequence
from datetime import datetime, timedelta

from chalicelib import clock, logs
from chalicelib.accounts.players import Player
from chalicelib.arcade import in_force
from chalicelib.clubs.contests import entries, tries
from chalicelib.clubs.contests.entries import Entry
from chalicelib.clubs.contests.kinds import CatchUp, ContestKinds, game_of
from chalicelib.clubs.contests.schedule import Round
from chalicelib.clubs.contests.store import Stored
from chalicelib.problems import Problem
from chalicelib.stores import backlog, mysql

COUNT_EVERY = timedelta(seconds=10)
SECONDS_PER_READ = 5
ENTRIES_PER_STEP = 100


@mysql.transactional
def enter(player: Player, club_id: str, contest_id: str) -> None:
    """Enter the round that is open. Entering again changes nothing."""
    contest = tries.lock_for(player, club_id, contest_id)
    if not contest.terms.chase:
        raise Problem(409, "not_a_chase", "This contest is entered by starting a try in its game.")
    in_force.require_on(game_of(contest.kind))
    current = tries.open_round(contest)
    if entries.of_player(contest.id, current.number, player.id) is None:
        entries.add_chaser(contest.id, current.number, player.id, ends_at=current.ends_at)


def standing(
    rounds: Sequence[tuple[Stored, Round]], kinds: ContestKinds, now: datetime
) -> list[list[Entry]]:
    """Return each round's entries, once any that are due have been counted up to `now`."""
    found, stop_at = _read(rounds), time.monotonic() + SECONDS_PER_READ
    due: dict[CatchUp, list[Entry]] = {}
    for (contest, _), entered in zip(rounds, found, strict=True):
        if (kind := kinds.get(contest.kind)) and kind.chase:
            due.setdefault(kind.chase, []).extend(each for each in entered if each.is_due(now))
    counted = [id for catch_up, each in due.items() for id in _count(each, catch_up, stop_at)]
    if not counted:
        return found
    entries.mark_counted(counted, now, again_at=now + COUNT_EVERY)
    return _read(rounds)


def unfinished(during: Round, entered: Sequence[Entry], now: datetime) -> bool:
    """Say whether the round has ended with scores that are still to be counted."""
    return now >= during.ends_at and any(entry.may_grow for entry in entered)


def finish_ended(kinds: ContestKinds) -> int:
    """Make final the ended rounds that nobody has read, and return the number of their entries."""
    chases = {id: kind.chase for id, kind in kinds.items() if kind.chase}

    def step(most: int) -> int:
        now, stop_at = clock.now(), time.monotonic() + SECONDS_PER_READ
        due = entries.awaiting_last_count([*chases], now, most)
        counted = [each.id for each in due if not each.may_grow]  # their players were deleted
        for kind_id, catch_up in chases.items():
            counted += _count([each for each in due if each.kind == kind_id], catch_up, stop_at)
        if counted:
            entries.mark_counted(counted, now, again_at=now + COUNT_EVERY)
        return len(counted)

    return backlog.repeat(step, ENTRIES_PER_STEP) if chases else 0


def _read(rounds: Sequence[tuple[Stored, Round]]) -> list[list[Entry]]:
    with mysql.together():
        asked = [entries.ask_standing(contest.id, during.number) for contest, during in rounds]
        return [found() for found in asked]


def _count(due: Sequence[Entry], catch_up: CatchUp, stop_at: float) -> list[str]:
    """Return the ids of the entries that are now up to date. The next read does the rest."""
    done: set[str] = set()
    longest_due_first = sorted(due, key=lambda each: each.count_at or clock.EPOCH)
    player_ids = [*dict.fromkeys(each.player_id for each in longest_due_first if each.player_id)]
    try:
        for player_id in catch_up(player_ids) if player_ids else ():
            done.add(player_id)
            if time.monotonic() > stop_at:
                break
    except Problem as problem:  # the places can still be shown, though not as final
        logs.note(level="warning", uncounted=len(player_ids) - len(done), because=problem.code)
    return [each.id for each in due if each.player_id in done]
