"""Looking back: a realm's chronicle, its story, its export, and the Houses' standings."""

from collections.abc import Iterator
from typing import get_args

from chalicelib import clock
from chalicelib.accounts import houses, players
from chalicelib.accounts.players import Player
from chalicelib.boards import store as board_store
from chalicelib.games.empires import alliances, capital_models, ledger, models, store, views
from chalicelib.games.empires.models import RealmView
from chalicelib.games.empires.rules.content import LEVELS
from chalicelib.games.empires.rules.lands import LANDS
from chalicelib.games.empires.service import look
from chalicelib.games.empires.settling import BOARD, settle_and_book

REALMS_COUNTED_FOR_HOUSES = 1000
MOST_MILESTONES = 2000


def chronicle(player: Player, query: models.ChronicleQuery) -> models.Chronicle:
    look(player, booking=True)
    entries = ledger.entries_before(player.id, query.before, query.limit)
    more = bool(entries) and entries[-1].number > 1
    return models.Chronicle(
        list(map(views.of_entry, entries)), entries[-1].number if more else None
    )


def story(player: Player) -> capital_models.Story:
    reign = look(player).reign
    kinds, milestones = get_args(capital_models.MilestoneKind), []
    renown = complete = 0
    for entry in ledger.entries_of_reign(player.id, reign, kinds, MOST_MILESTONES):
        if entry.kind in ("success", "failure") and entry.subject is None:  # a raid
            continue
        renown, complete = renown + entry.renown, complete + (entry.kind == "success")
        kind, at = kinds[kinds.index(entry.kind)], clock.moment(entry.at)
        milestones.append(capital_models.Milestone(at, kind, entry.title, renown, complete))
    return capital_models.Story(milestones, first_land=LANDS[LEVELS[0]].name)


def house_standings() -> models.HouseStandings:
    totals = board_store.tenths_by_house((BOARD.id, "all"), REALMS_COUNTED_FOR_HOUSES)
    standings = [
        models.HouseStanding(house.id, house.name, realms, tenths // 10)
        for house in houses.HOUSES
        for realms, tenths in [totals.get(house.id, (0, 0))]
    ]
    return models.HouseStandings(sorted(standings, key=lambda house: -house.renown))


def export_realm(player_id: str, skip: int) -> Iterator[RealmView]:
    """Yield the realm as its player sees it, since the stored form holds hidden outcomes."""
    if not skip and (player := players.find(player_id)) and store.find(player_id):
        yield look(player, booking=True)


def export_set_aside(player_id: str, skip: int) -> Iterator[models.SetAsideRealm]:
    allied, now = alliances.of_each_realm(player_id), clock.now_ms()
    for saved in [each for each in store.realms_of(player_id) if each.key != player_id][skip:]:
        entries = [*ledger.every_entry(saved.key, 0), *settle_and_book(saved, now)]
        alliance = allied.get(saved.key)
        yield models.SetAsideRealm(
            realm=views.of_realm(saved, now, house=None),
            ledger=[views.of_entry(entry) for entry in entries],
            alliance=alliance.id if alliance else None,
        )


def export_alliance(player_id: str, skip: int) -> list[object]:
    alliance = None if skip else store.alliance_of(player_id)
    return [{"alliance": alliance.id}] if alliance else []


def export_ledger(player_id: str, skip: int) -> Iterator[models.ChronicleEntry]:
    return map(views.of_entry, ledger.every_entry(player_id, skip))
