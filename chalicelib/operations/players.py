"""Finding a player, and reading what staff may know of them. Every read is one page of an index."""

import re
import unicodedata
from datetime import datetime
from itertools import islice

from msgspec import UNSET, Struct, UnsetType

from chalicelib import catalog, clock
from chalicelib.accounts import bans, former_names, mail, store
from chalicelib.accounts.models import Ban, Role
from chalicelib.boards.board import BY_SCORE
from chalicelib.operations import audit, paging
from chalicelib.problems import Problem
from chalicelib.runs import results
from chalicelib.stores import mysql

PAGE_LENGTH = 20
FORMER_NAMES_SHOWN = 12
LISTED = """SELECT players.id, nickname, house, role, banned, banned_at, created_at, last_seen_at"""
EVERYONE = "players LEFT JOIN accounts ON player_id = players.id"
LATEST = "9" * 17


class FoundPlayer(Struct):
    """A guest has no `nickname`. `last_seen_at` is right to the day. `email` is for owners only."""

    id: str
    nickname: str | None
    house: str | None
    role: Role | None
    banned: bool
    banned_at: datetime | None
    created_at: datetime
    last_seen_at: datetime
    email: str | UnsetType | None = UNSET


class FoundPlayers(Struct):
    players: list[FoundPlayer]
    next: str | None


class Login(Struct):
    email_verified: bool
    has_password: bool
    has_google: bool


class PlayerFile(Struct):
    """`login` is for owners only. `former_names` leaves out those that were taken away."""

    player: FoundPlayer
    ban: Ban | None
    former_names: list[str]
    names_taken_away: int
    login: Login | UnsetType = UNSET


class PlayerResult(Struct):
    """`board` is the title of a board that it counts for, and `unit` is null for points."""

    run: str
    game: str
    variant: str
    score: float
    status: results.Status
    achieved_at: datetime
    board: str | None = None
    unit: str | None = None
    watchable: bool = False


class PlayerResults(Struct):
    results: list[PlayerResult]
    next: str | None


class PlayerCreation(Struct):
    id: str
    number: int
    kind: str
    title: str
    listed: bool
    hidden_because: str | None
    plays: int
    created_at: datetime


class PlayerCreations(Struct):
    creations: list[PlayerCreation]
    next: str | None


class PlayerClub(Struct):
    """`name` is what the club knows the player by."""

    id: str
    club: str
    name: str
    leader: bool
    joined_at: datetime


class PlayerClubs(Struct):
    clubs: list[PlayerClub]
    next: str | None


def search(text: str, cursor: str | None, *, by: audit.Actor) -> FoundPlayers:
    """Find by the start of a nickname, a whole former one, an id or, for an owner, an address."""
    text = text.strip()
    if (plain := unicodedata.normalize("NFKC", text)).isascii():  # typed full-width
        text = plain
    if "@" in text:
        if by.role != "owner":  # whatever the address, so that the refusal tells nothing
            raise Problem(403, "owners_only", "Only owners can search by e-mail address.")
        start = next(iter(mail.spellings(text)), text.lower())
        return _starting("email", start, cursor, by)
    if not re.fullmatch(r"\w{0,12}", text, re.ASCII):
        result = results.find(text)
        return FoundPlayers(_with_id(result.player_id if result else text, by), next=None)
    page = _starting("nickname", text, cursor, by)
    once = None if cursor else former_names.account_known_as(text, even_if_taken_away=True)
    if once and not once.nickname.lower().startswith(text.lower()):
        page.players[:0] = _with_id(once.player_id, by)
    return page


def banned(cursor: str | None, *, by: audit.Actor) -> FoundPlayers:
    """List the banned, latest first."""
    at, last = paging.place_of(cursor or f"{LATEST}.")
    found = mysql.rows(
        FoundPlayer,
        f"""{_columns(by)} FROM players FORCE INDEX (by_ban)
            LEFT JOIN accounts ON player_id = players.id
            WHERE banned AND (banned_at < %s OR banned_at = %s AND players.id < %s)
            ORDER BY banned_at DESC, players.id DESC LIMIT %s""",
        *(at, at, last, PAGE_LENGTH + 1),
    )
    return FoundPlayers(
        *paging.cut(
            found, PAGE_LENGTH, lambda p: paging.cursor_at(p.banned_at or clock.EPOCH, p.id)
        )
    )


def file_of(player_id: str, *, by: audit.Actor) -> PlayerFile:
    ban = bans.in_force(player_id, catalog.follow_ban)
    if not (found := _with_id(player_id, by)):
        raise Problem(404, "unknown_player", "There is no such player. They may have left.")
    former = list(former_names.of_player(player_id))
    shown = (each.nickname for each in former if not each.taken_away)
    file = PlayerFile(
        player=found[0],
        ban=ban,
        former_names=list(islice(shown, FORMER_NAMES_SHOWN)),
        names_taken_away=sum(each.taken_away for each in former),
    )
    if by.role == "owner" and (account := store.find("player_id", player_id)):
        file.login = Login(
            email_verified=account.email_verified,
            has_password=account.password_hash is not None,
            has_google=account.google_sub is not None,
        )
    return file


def results_of(player_id: str, cursor: str | None) -> PlayerResults:
    at, last = paging.place_of(cursor or f"{LATEST}.")
    found = mysql.rows(
        PlayerResult,
        """SELECT run_id AS run, game, variant, score, status, achieved_at
           FROM results FORCE INDEX (by_time)
           WHERE player_id = %s AND (achieved_at < %s OR achieved_at = %s AND run_id < %s)
           ORDER BY achieved_at DESC, run_id DESC LIMIT %s""",
        *(player_id, at, at, last, PAGE_LENGTH + 1),
    )
    boards = {(b.game, *b.variants): b for b in catalog.BOARDS if b.measure == BY_SCORE}
    for result in found:
        if board := boards.get((result.game, result.variant)):
            result.board, result.unit = board.title, board.unit
        result.watchable = result.status == "ranked" and (board is None or board.watchable)
    return PlayerResults(
        *paging.cut(found, PAGE_LENGTH, lambda each: paging.cursor_at(each.achieved_at, each.run))
    )


def creations_of(player_id: str, cursor: str | None) -> PlayerCreations:
    if not re.fullmatch(r"\d{1,17}", before := cursor or LATEST, re.ASCII):
        raise paging.bad_cursor()
    found = mysql.rows(
        PlayerCreation,
        """SELECT id, number, kind, title, listed, hidden_because, plays, created_at
           FROM creations FORCE INDEX (by_author) WHERE author_id = %s AND number < %s
           ORDER BY number DESC LIMIT %s""",
        *(player_id, int(before), PAGE_LENGTH + 1),
    )
    return PlayerCreations(*paging.cut(found, PAGE_LENGTH, lambda each: str(each.number)))


def clubs_of(player_id: str, cursor: str | None) -> PlayerClubs:
    found = mysql.rows(
        PlayerClub,
        """SELECT club_id AS id, clubs.name AS club, club_members.name, leader, joined_at
           FROM club_members STRAIGHT_JOIN clubs ON clubs.id = club_id
           WHERE player_id = %s AND club_id > %s ORDER BY club_id LIMIT %s""",
        *(player_id, cursor or "", PAGE_LENGTH + 1),
    )
    return PlayerClubs(*paging.cut(found, PAGE_LENGTH, lambda each: each.id))


def _columns(by: audit.Actor) -> str:
    return f"{LISTED}, email" if by.role == "owner" else LISTED


def _with_id(player_id: str, by: audit.Actor) -> list[FoundPlayer]:
    sql = f"{_columns(by)} FROM {EVERYONE} WHERE players.id = %s"
    return mysql.rows(FoundPlayer, sql, player_id)


def _starting(column: str, start: str, cursor: str | None, by: audit.Actor) -> FoundPlayers:
    found = mysql.rows(
        FoundPlayer,
        f"""{_columns(by)} FROM accounts FORCE INDEX ({column})
            STRAIGHT_JOIN players ON players.id = player_id
            WHERE {column} LIKE %s AND {column} > %s ORDER BY {column} LIMIT %s""",
        *(re.sub(r"([\\%_])", r"\\\1", start) + "%", cursor or "", PAGE_LENGTH + 1),
    )
    return FoundPlayers(*paging.cut(found, PAGE_LENGTH, lambda each: str(getattr(each, column))))
