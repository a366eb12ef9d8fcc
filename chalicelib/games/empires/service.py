"""Each use of a realm: read it, let time pass, make the move, and write it with its ledger."""

import secrets
from collections.abc import Callable
from decimal import Decimal
from typing import TypeAlias

import msgspec

from chalicelib import clock
from chalicelib.accounts import houses, players
from chalicelib.accounts.players import Player
from chalicelib.arcade import in_force
from chalicelib.dice import Dice
from chalicelib.games.empires import alliances, models, settling, store, views
from chalicelib.games.empires.alliance_models import AllianceReply, Gift, NewRaid
from chalicelib.games.empires.capital_models import (
    Construction,
    Decision,
    LabourOrder,
    NewReign,
    QueueOrder,
)
from chalicelib.games.empires.models import RealmView
from chalicelib.games.empires.rules import capital, dilemmas, labours, market, moves, parties
from chalicelib.games.empires.rules.content import RESOURCES, Resource, World
from chalicelib.games.empires.rules.state import Entry
from chalicelib.games.empires.store import WORLDS, Saved
from chalicelib.live import rooms
from chalicelib.problems import Problem
from chalicelib.stores import mongo
from chalicelib.web import pace

SEEN_BY_ALLIES = ("started", "hastened", "abdicated")

Move: TypeAlias = Callable[[Saved, World, int], list[Entry] | None]


def new_dice() -> Dice:
    """Return fresh dice, so that no roll says anything about another."""
    return Dice(secrets.randbits(32))


def enter(player: Player, body: models.NewRealm) -> RealmView:
    if body.house is not None and player.guest:
        house = houses.checked(body.house)
        players.set_house(player.id, house)
        player = msgspec.structs.replace(player, house=house)

    def found_if_new() -> None:
        if store.find(player.id) is None:
            in_force.require_on(settling.GAME)
            version, world = WORLDS.current()
            realm, entries = moves.found(world, clock.now_ms(), secrets.randbits(31))
            saved = Saved(
                player.id, secrets.token_hex(16), version, realm, format=store.SAVES.format
            )
            store.save((saved, entries))

    mongo.retry_on_conflict(found_if_new)
    return look(player)


def look(player: Player, *, booking: bool = False) -> RealmView:
    """Return the realm. With `booking`, its ledger then holds all of its income."""
    return _play(player, booking=booking)


def catch_up(player_id: str) -> None:
    """Let time pass for a player who is away, and fail unless their renown is then on record."""
    saved, _ = _advance(player_id)
    settling.DEBTS.deliver(player_id, saved.owed)


def train(player: Player, body: models.SkillsToAdd, key: str | None) -> RealmView:
    added = msgspec.to_builtins(body)
    return _order(player, lambda saved, _, now: moves.train(saved.realm, added, now), key, body)


def start(player: Player, id: str, key: str | None) -> RealmView:
    def move(saved: Saved, world: World, now: int) -> list[Entry]:
        return moves.start(saved.realm, world, id, now, new_dice())

    return _order(player, move, key, ["start", id])


def speed_up(player: Player, id: str, body: models.SpeedUp, key: str | None) -> RealmView:
    limit = None if body.max_price is None else Decimal(str(body.max_price))

    def move(saved: Saved, world: World, now: int) -> list[Entry]:
        return moves.hasten(saved.realm, world, id, now, body.attempt, limit)

    return _order(player, move, key, ["speed up", id])


def enqueue(player: Player, id: str, body: QueueOrder, key: str | None) -> RealmView:
    def move(saved: Saved, world: World, _: int) -> None:
        parties.enqueue(saved.realm, world, id, new_dice(), retry=body.retry)

    return _order(player, move, key, ["queue", id, body])


def dequeue(player: Player, id: str, key: str | None) -> RealmView:
    return _order(player, lambda saved, *_: parties.cancel(saved.realm, id), key, ["dequeue", id])


def labour(player: Player, id: str, body: LabourOrder, key: str | None) -> RealmView:
    resource = _resource(id)

    def move(saved: Saved, world: World, now: int) -> None:
        if body.repeat:
            labours.keep_at(saved.realm, world, resource, now, body.instead_of)
        else:
            labours.begin(saved.realm, world, resource, now)

    return _order(player, move, key, ["labour", id, body] if body.repeat else ["labour", id])


def stop_labour(player: Player, id: str, key: str | None) -> RealmView:
    resource = _resource(id)

    def move(saved: Saved, world: World, _: int) -> None:
        labours.stop(saved.realm, world, resource)

    return _order(player, move, key, ["stop", id])


def _resource(id: str) -> Resource:
    if not (resource := next((each for each in RESOURCES if each == id), None)):
        raise Problem(404, "unknown_action", f"The labours are {', '.join(RESOURCES)}.")
    return resource


def build(player: Player, id: str, body: Construction, key: str | None) -> RealmView:
    def move(saved: Saved, world: World, now: int) -> list[Entry]:
        return capital.build(saved.realm, world, id, now, body.level)

    return _order(player, move, key, ["build", id, body])


def pull_down(player: Player, id: str, key: str | None) -> RealmView:
    def move(saved: Saved, world: World, now: int) -> list[Entry]:
        return capital.pull_down(saved.realm, world, id, now)

    return _order(player, move, key, ["pull down", id])


def empty_stores(player: Player, key: str | None) -> RealmView:
    return _order(player, lambda *_: None, key, "empty stores")


def decide(player: Player, id: str, body: Decision, key: str | None) -> RealmView:
    def move(saved: Saved, world: World, now: int) -> list[Entry]:
        return dilemmas.decide(saved.realm, world, id, body.answer, now)

    return _order(player, move, key, ["decide", id, body])


def buy(player: Player, body: models.Purchase, key: str | None) -> RealmView:
    def move(saved: Saved, world: World, now: int) -> list[Entry]:
        return market.buy(saved.realm, world, body.peasants, body.scrolls, now)

    return _order(player, move, key, ["buy", body])


def mark_read(player: Player, through: int) -> RealmView:
    return _play(player, lambda saved, *_: moves.mark_read(saved.realm, through), booking=True)


def new_reign(player: Player, body: NewReign, key: str | None) -> RealmView:
    def move(saved: Saved, _: World, now: int) -> list[Entry]:
        # An heir begins with nothing, so no spoils may be on their way.
        alliances.refuse_while_raiding(store.alliance_of(player.id), player, "begin a new reign")
        version, world = WORLDS.current()
        saved.realm, entries = moves.found(
            world, now, secrets.randbits(31), saved.realm, body.edicts
        )
        saved.run_id, saved.content_version = secrets.token_hex(16), version
        saved.played_ms = 0
        return entries

    return _order(player, move, key, ["reign", body] if body.edicts else "reign")


def call_raid(player: Player, body: NewRaid) -> AllianceReply:
    _prepare_to_stake(player)
    return alliances.call_raid(player, body, new_dice())


def join_raid(player: Player, number: int) -> AllianceReply:
    _prepare_to_stake(player)
    return alliances.join_raid(player, number, new_dice())


def give_to_wonder(player: Player, body: Gift, key: str | None) -> AllianceReply:
    look(player)
    return alliances.give_to_wonder(player, body, store.digest_of(key, ["give", body]))


def _prepare_to_stake(player: Player) -> None:
    in_force.require_on(settling.GAME)
    look(player)  # so that what has come due can be staked


def _order(player: Player, move: Move, key: str | None, request: object) -> RealmView:
    def as_an_order(saved: Saved, world: World, now: int) -> list[Entry]:
        # A reign has no last move, so a page left open could otherwise play on for ever.
        in_force.require_on(settling.GAME)
        return moves.order(saved.realm, world, now, lambda: move(saved, world, now))

    return _play(player, as_an_order, store.digest_of(key, request))


def _play(
    player: Player, move: Move | None = None, digest: str | None = None, *, booking: bool = False
) -> RealmView:
    saved, now = _advance(player.id, move, digest, booking=booking)
    settling.DEBTS.try_delivery(player.id, saved.owed)
    return views.of_realm(saved, now, player.house)


def _advance(
    player_id: str, move: Move | None = None, digest: str | None = None, *, booking: bool = False
) -> tuple[Saved, int]:
    def attempt() -> tuple[Saved, int]:
        saved, alliance, listening = store.require_with_company(player_id)
        now = clock.now_ms()
        if alliance and alliances.conclude_due_raid(alliance, now):
            saved = store.require(player_id)
        entries = (settling.settle_and_book if booking else settling.settle)(saved, now)
        moving = move if digest not in saved.done else None
        if moving:
            saved.played_ms += pace.MOVES.played_ms(saved.rested_at)
            saved.rested_at = pace.MOVES.spend(saved.rested_at)
            entries += settling.noting_renown(saved, moving(saved, saved.world, now) or [])
            saved.remember(digest)
        if moving or entries:
            store.save((saved, entries))
            # Allies see a realm's parties and renown, and nothing else of it.
            seen = any(entry.renown or entry.kind in SEEN_BY_ALLIES for entry in entries)
            shared = [alliances.room_of(alliance)] if alliance and seen else []
            own = alliances.realm_room(player_id)
            rooms.changed(own, *shared, among=listening, version=saved.version)
        return saved, now

    return mongo.retry_on_conflict(attempt)
