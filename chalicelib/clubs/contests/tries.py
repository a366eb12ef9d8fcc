"""Spending a try. It is spent when its run starts, so that abandoning the run saves nothing."""

import hashlib
from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts import players
from chalicelib.accounts.players import Player
from chalicelib.arcade import in_force
from chalicelib.clubs import membership
from chalicelib.clubs.contests import entries, kinds, store, terms
from chalicelib.clubs.contests.kinds import Terms
from chalicelib.clubs.contests.schedule import Round
from chalicelib.clubs.contests.store import Stored
from chalicelib.problems import Problem
from chalicelib.runs.starting import new_secret
from chalicelib.stores import mysql

T = TypeVar("T")


class Attempt(Struct, frozen=True):
    run_id: str
    kind: str
    """The `id` of one of the game's own `ContestKind`s."""
    terms: Terms
    secret: str
    """The same for everyone in a round. A run that it decides must be kept off other boards."""
    repeated: bool
    """Whether an earlier copy of this request has spent the try."""


@mysql.transactional
def spend(
    player: Player,
    *,
    club_id: str,
    contest_id: str,
    game: str,
    key: str | None,
    start: Callable[[Attempt], T],
) -> T:
    """Have the game `start` a run under the attempt's id. If that fails, no try is spent.

    A retry with the same key spends none either, and is started again under the same id.
    """
    in_force.require_on(game)
    contest = lock_for(player, club_id, contest_id)
    if kinds.game_of(contest.kind) != game or contest.terms.chase:
        raise store.unknown_contest()
    run_id = _digest(player.id, contest.id, key or new_secret())
    earlier = entries.find_try(run_id)
    number = earlier.round if earlier else _spend_one(contest, player, run_id)
    secret = _digest(contest.secret, str(number))
    kind = kinds.own_name(contest.kind)
    return start(Attempt(run_id, kind, contest.terms, secret, repeated=earlier is not None))


def lock_for(player: Player, club_id: str, contest_id: str) -> Stored:
    """Return a contest of the player's club, with all locked that making an entry depends on."""
    players.lock(player.id)
    sql = "SELECT id FROM club_members WHERE club_id = %s AND player_id = %s FOR SHARE"
    mysql.defer(sql, club_id, player.id)  # a removal waits, and then finds the entry
    membership.require_member(club_id, player)
    return store.require(club_id, contest_id, lock="FOR SHARE")


def open_round(contest: Stored) -> Round:
    now = clock.now()
    if not (current := contest.current(now)).is_open(now):
        coming = contest.next_start(now)
        detail = "This contest is not open yet." if coming else "This contest has ended."
        raise Problem(409, "contest_closed", detail)
    return current


def _spend_one(contest: Stored, player: Player, run_id: str) -> int:
    current = open_round(contest)
    if not terms.in_words(contest.terms)[1]:
        raise Problem(409, "creation_gone", "What this contest plays has been hidden or deleted.")
    entry = entries.of_player(contest.id, current.number, player.id)
    if entry and contest.tries and entry.tries >= contest.tries:
        raise Problem(409, "no_tries_left", "You have had all your tries at this contest.")
    entry_id = (
        entry.id
        if entry
        else entries.add(contest.id, current.number, player.id, ends_at=current.ends_at)
    )
    entries.add_try(entry_id, run_id)
    return current.number


def _digest(*parts: str) -> str:
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:32]
