"""Sending a duel, opening its link, and reading its answers."""

import secrets
from datetime import UTC

import msgspec

from chalicelib import clock
from chalicelib.accounts import nicknames, players
from chalicelib.accounts.callers import sign_in_required
from chalicelib.accounts.players import Player
from chalicelib.creations import titles
from chalicelib.creations.service import ID_CHARACTERS, ID_LENGTH
from chalicelib.dailies import tries
from chalicelib.duels import answers, models, playing, store, views
from chalicelib.duels.terms import DuelTerms, not_sendable
from chalicelib.problems import Problem, invalid
from chalicelib.runs import results
from chalicelib.runs.results import Result
from chalicelib.stores import mysql

LONGEST_NAME = 20
ANSWERS_SHOWN, ANSWERS_LISTED = 100, 5
ANSWERED_LISTED = 20


def send(player: Player, body: models.NewDuel, duel_terms: DuelTerms) -> models.Duel:
    if body.game not in duel_terms:
        raise invalid("game", f"game must be one of: {', '.join(duel_terms)}.")
    result = _sendable(player, body)
    terms = duel_terms[body.game](result)
    mark = terms.measure.of(result.score, result.summary)
    if not mark.merit:
        raise not_sendable("This run scored nothing, so there is nothing to beat.")
    if not player.guest:
        terms = msgspec.structs.replace(terms, name=None)
    new_id = "".join(secrets.choice(ID_CHARACTERS) for _ in range(ID_LENGTH))

    @mysql.transactional
    def keep() -> str:
        if not players.lock(player.id):
            raise sign_in_required()
        duel_id = store.add(new_id, result, terms, mark)
        store.drop_oldest(player.id)
        return duel_id

    return look(keep(), player)


def look(duel_id: str, viewer: Player | None, run_id: str | None = None) -> models.Duel:
    duel = store.require(duel_id)
    if viewer is None:
        return views.of_duel(duel, None)
    if viewer.id == duel.player_id:
        found = store.ask_answers(duel.id, ANSWERS_SHOWN + 1, best_first=True)()
        view = views.for_sender(duel, found, ANSWERS_SHOWN)
    else:
        view = views.of_duel(duel, viewer.id, store.ask_answer(duel.id, viewer.id)())
    tried = results.find(run_id) if run_id else None
    if tried and (tried.player_id, tried.duel) == (viewer.id, duel.id):
        view.own_try = views.of_try(duel, tried)
    return view


def list_own(player: Player | None) -> models.Duels:
    as_of = clock.now()
    if player is None:
        return models.Duels([], [], as_of)
    sent, answered = store.sent_by(player.id), store.answered_by(player.id, ANSWERED_LISTED)
    with mysql.together():
        latest = [store.ask_answers(d.id, ANSWERS_LISTED + 1, best_first=False) for d in sent]
        own = [store.ask_answer(duel.id, player.id) for duel in answered]
    return models.Duels(
        sent=[views.for_sender(d, f(), ANSWERS_LISTED) for d, f in zip(sent, latest, strict=True)],
        answered=[views.of_duel(d, player.id, f()) for d, f in zip(answered, own, strict=True)],
        as_of=max([as_of, *(duel.answered_at for duel in sent if duel.answered_at)]),
    )


def mark_seen(player: Player, body: models.SeenAnswers) -> None:
    now = clock.now()
    if now - store.OPEN_FOR < body.through < now + store.OPEN_FOR:
        store.mark_seen(player.id, body.through.astimezone(UTC))


def sign(player: Player, duel_id: str, given: str) -> models.Duel:
    name = titles.checked_line(given, noun="name", longest=LONGEST_NAME, field="name")
    nicknames.check_typed_name(name, player.id, field="name")
    with mysql.together():
        store.sign(duel_id, player.id, name)
    return look(duel_id, player)


def withdraw(player: Player, duel_id: str) -> None:
    if not store.delete(duel_id, player.id):
        raise store.unknown_duel()


def accept(player: Player, duel_id: str) -> models.Duel:
    @mysql.transactional
    def begin() -> None:
        if not players.lock(player.id):
            raise sign_in_required()
        duel = store.require(duel_id)
        if not duel.measure.chase:
            raise Problem(409, "not_a_chase", "This challenge is answered by playing its run.")
        if duel.player_id == player.id:
            raise Problem(409, "own_duel", "This is your own challenge. Send it to a friend.")
        if not store.ask_answer(duel.id, player.id)():
            answers.begin_chase(playing.still_open(duel), player.id)

    begin()
    return look(duel_id, player)


def _sendable(player: Player, body: models.NewDuel) -> Result:
    if body.run is None:
        result = next(iter(results.latest(player.id, body.game, 1)), None)
    else:
        result = results.find(body.run)
    if result is None or (result.player_id, result.game) != (player.id, body.game):
        raise Problem(404, "unknown_run", "You have no such score to send.", field="run")
    if not answers.counts(result):
        raise not_sendable("This run is held, removed or doubted, so it cannot be a challenge.")
    day = tries.day_of(result.run_id) if result.variant == tries.VARIANT else None
    if day and not tries.replays_open(day):
        detail = f"A daily is a secret until {tries.closes_at(day):%H:%M UTC on %d %B}."
        raise Problem(403, "daily_open", detail, field="run")
    return result
