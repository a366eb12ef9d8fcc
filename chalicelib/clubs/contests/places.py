"""From a round's entries to its places, on the page and in the leaders' spreadsheet."""

from collections.abc import Iterable, Mapping, Sequence

from chalicelib import clock
from chalicelib.boards.board import TICKS
from chalicelib.clubs import membership
from chalicelib.clubs.contests import chases, schedule, store, terms
from chalicelib.clubs.contests.entries import Entry
from chalicelib.clubs.contests.kinds import ContestKinds, Measure
from chalicelib.clubs.contests.models import ContestPlace, ContestStarter
from chalicelib.clubs.spreadsheet import Cell
from chalicelib.runs.finishing import TICKS_PER_SECOND

GONE = "Former member"
ROUNDS_IN_CSV = 30
STILL_COUNTING = " (still counting)"


def ranks(merits: Iterable[float]) -> dict[float, int]:
    """Return the place that each of these earns. Equal ones share it."""
    found: dict[float, int] = {}
    for place, merit in enumerate(sorted(merits, reverse=True), start=1):
        found.setdefault(merit, place)
    return found


def by_player(
    found: Sequence[Entry], measure: Measure, names: Mapping[str, str], viewer_id: str = ""
) -> list[tuple[str | None, ContestPlace]]:
    """Return the places in order, each after its player's id. `names` are the members'."""
    rank = ranks(entry.merit for entry in found if entry.merit is not None)
    placed = [
        (
            entry.player_id,
            ContestPlace(
                place=rank[entry.merit],
                name=names.get(entry.player_id or "", GONE),
                me=entry.player_id == viewer_id,
                gone=entry.player_id not in names,
                score=measure.score_of(entry.merit),
                tries=entry.tries,
                achieved_at=entry.achieved_at,
            ),
        )
        for entry in found
        if entry.merit is not None and entry.achieved_at
    ]
    return sorted(placed, key=lambda pair: (pair[1].place, pair[1].achieved_at, pair[1].name))


def unplaced(found: Sequence[Entry], names: Mapping[str, str]) -> list[ContestStarter]:
    starters = [
        ContestStarter(names[entry.player_id], entry.tries)
        for entry in found
        if entry.merit is None and entry.player_id and entry.player_id in names
    ]
    return sorted(starters, key=lambda each: each.name)


def columns(club_id: str, kinds: ContestKinds) -> list[tuple[str, Mapping[str, Cell]]]:
    """Return headings, each with its cells by member id, for the latest rounds, oldest first."""
    now = clock.now()
    unfinished = store.count_unfinished(club_id, now)
    begun = [
        (contest.round(number), contest)
        for contest in store.latest(club_id, unfinished + ROUNDS_IN_CSV)
        for number in range(1, contest.begun(now) + 1)[-ROUNDS_IN_CSV:]
    ]
    begun = sorted(begun, key=lambda pair: (pair[0].starts_at, pair[1].title))[-ROUNDS_IN_CSV:]
    standings = chases.standing([(contest, during) for during, contest in begun], kinds, now)
    ids = {member.player_id: member.id for member in membership.in_good_standing(club_id)}

    def by_member(cells: Iterable[tuple[str | None, Cell]]) -> Mapping[str, Cell]:
        return {ids[player_id]: cell for player_id, cell in cells if player_id in ids}

    table = []
    for (during, contest), found in zip(begun, standings, strict=True):
        day = during.starts_at.astimezone(schedule.zone_named(contest.zone)).date()
        unit = contest.measure.unit
        placed = by_player(found, contest.measure, {})
        unit, per_unit = ("seconds", TICKS_PER_SECOND) if unit == TICKS else (unit, 1)
        cells = {
            "place": by_member((id, each.place) for id, each in placed),
            unit or "score": by_member(
                (id, round(each.score / per_unit, 2)) for id, each in placed
            ),
        }
        if not contest.terms.chase:
            cells["tries"] = by_member((entry.player_id, entry.tries) for entry in found)
        title = terms.shown_title(contest.title, contest.terms)
        note = STILL_COUNTING if chases.unfinished(during, found, now) else ""
        table += [(f"{title}, {day}: {what}{note}", column) for what, column in cells.items()]
    return table
