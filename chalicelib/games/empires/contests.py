"""What a club's contest can be. Each is a chase: members play on in their own realms."""

from collections.abc import Iterator, Sequence

from chalicelib import clock
from chalicelib.clubs.contests.kinds import ContestKind, Measure
from chalicelib.games.empires import service, settling, store


def catch_up(player_ids: Sequence[str]) -> Iterator[str]:
    """Deliver all the renown that has come due. Only a realm that has earned some is written."""
    now, busy = clock.now_ms(), store.find_busy(player_ids)
    raiding = {
        key
        for alliance in store.alliances_of([saved.key for saved in busy if saved.realm.queue])
        if alliance.raid and alliance.raid.due_at <= now  # its spoils may pay for a queue
        for key in alliance.raiders
    }
    for saved in busy:
        settling.settle(saved, now)
    behind = {saved.key for saved in busy if saved.owed or saved.key in raiding}
    yield from (id for id in player_ids if id not in behind)
    for player_id in (id for id in player_ids if id in behind):
        service.catch_up(player_id)
        yield player_id


KINDS = [
    ContestKind(
        "adventures",
        "Most adventures",
        "Each adventure that succeeds after you enter counts one, in any land. "
        "A new realm has the quickest ones, so a beginner can win.",
        measure=Measure(unit="won", figure=settling.ADVENTURES),
        chase=catch_up,
    ),
    ContestKind(
        "renown",
        "Most renown",
        "The renown that your realm earns after you enter counts. "
        "Later lands pay up to six times as much, so a grown realm has the advantage.",
        measure=Measure(unit="renown"),
        chase=catch_up,
    ),
]
