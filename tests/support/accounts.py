from chalicelib import catalog
from chalicelib.accounts import players
from chalicelib.runs.scoring import Scoring
from chalicelib.stores import mongo, mysql
from tests.support import made_up
from tests.support.checks import ok

PASSWORD = "correct horse"


def form(nickname="Ada", **changes):
    email = f"{nickname.lower()}@example.com"
    return {
        "nickname": nickname,
        "email": email,
        "password": PASSWORD,
        "house": "owlmoor",
    } | changes


def sign_up(api, nickname="Ada", **changes):
    return ok(api.post("/api/auth/signup", json=form(nickname, **changes)), 201)


def log_in(api, email="ada@example.com", password=PASSWORD):
    return api.post("/api/auth/login", json={"email": email, "password": password})


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def registered(nickname):
    """An account made without the cost of a password. Gives the player's id."""
    player = players.create_guest()
    made_up.add_account(player.id, nickname)
    return player.id


@mysql.transactional
def score(
    player_id,
    points,
    variant="classic",
    boards=catalog.BOARDS,
    at=None,
    summary=None,
    game="cybertyper",
):
    players.lock(player_id)
    result = made_up.record_result(
        player_id, game=game, variant=variant, points=points, at=at, summary=summary
    )
    Scoring(boards).apply(result)
    return result.run_id


def everything():
    """The text of all that both databases hold."""
    rows = [
        mysql.tuples(f"SELECT * FROM {t}") for t in mysql.column("SHOW TABLES") if "words" not in t
    ]
    with mongo.database() as database:
        return str([rows, [list(database[c].find()) for c in database.list_collection_names()]])
