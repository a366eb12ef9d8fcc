from chalicelib.accounts.callers import Caller, CallerIfKnown, CallerOrNewGuest
from chalicelib.duels import models
from chalicelib.duels.models import Duel
from chalicelib.duels.terms import DuelTerms
from chalicelib.web.limits import Limit
from chalicelib.web.routes import Routes

routes = Routes("/api/duels", tag="Challenging a friend")

WRITES = Limit("changes to challenges", times=60, seconds=600)


@routes.post("", status=201, limit=WRITES, on_repeat="run")
def send_duel(player: Caller, body: models.NewDuel, duel_terms: DuelTerms) -> Duel:
    """Make a challenge of one of the caller's runs. The same run gives the same challenge."""
    from chalicelib.duels import service

    return service.send(player, body, duel_terms)


@routes.get("")
def list_duels(player: CallerIfKnown) -> models.Duels:
    """The challenges that the caller has sent, with their latest answers, and has answered."""
    from chalicelib.duels import service

    return service.list_own(player)


@routes.post("/seen", limit=WRITES, on_repeat="run")
def see_answers(player: Caller, body: models.SeenAnswers) -> None:
    """Note that the caller has seen the answers in a list."""
    from chalicelib.duels import service

    service.mark_seen(player, body)


@routes.get("/{duel_id}")
def read_duel(player: CallerIfKnown, duel_id: str, query: models.DuelQuery) -> Duel:
    """What a challenge's link opens. Its runs are started by the game's own routes."""
    from chalicelib.duels import service

    return service.look(duel_id, player, query.run)


@routes.delete("/{duel_id}", limit=WRITES)
def withdraw_duel(player: Caller, duel_id: str) -> None:
    """Delete one of the caller's challenges, with its answers."""
    from chalicelib.duels import service

    service.withdraw(player, duel_id)


@routes.post("/{duel_id}/name", limit=WRITES, on_repeat="run")
def sign_duel(player: Caller, duel_id: str, body: models.Signature) -> Duel:
    """Put a name to the caller's challenge or answer. It is shown while they are a guest."""
    from chalicelib.duels import service

    return service.sign(player, duel_id, body.name)


@routes.post("/{duel_id}/accept", limit=WRITES, on_repeat="run")
def accept_duel(player: CallerOrNewGuest, duel_id: str) -> Duel:
    """Begin a chase: what the caller earns in the game for seven days counts against its mark."""
    from chalicelib.duels import service

    return service.accept(player, duel_id)
