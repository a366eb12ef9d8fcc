"""Pages of creations. Each is read from an index, starting where the page before it ended."""

import re

import msgspec

from chalicelib.accounts import former_names
from chalicelib.accounts.players import Player
from chalicelib.arcade import in_force
from chalicelib.creations import search
from chalicelib.creations.kinds import CreationKinds
from chalicelib.creations.models import (
    Creation,
    CreationPage,
    ListedCreationsQuery,
    OwnCreationsQuery,
    Paging,
)
from chalicelib.creations.store import AS_SEEN, VIEWER, VISIBLE
from chalicelib.problems import Problem, invalid
from chalicelib.stores import mysql

COLUMNS = {"newest": "number", "most_played": "plays", "most_liked": "favourites"}
OF_KIND = "kind = COALESCE(%s, kind)"


class _Row(Creation):
    cursor: str


def listed(
    query: ListedCreationsQuery, viewer: Player | None, kinds: CreationKinds
) -> CreationPage:
    _require_known(query.kind, kinds)
    if sum(map(bool, (query.author, query.difficulty, query.title, query.official))) > 1:
        raise invalid("query", "Give at most one of author, difficulty, title and official.")
    if not (query.official or in_force.settings().listing):
        return CreationPage([], next=None)
    kinds[query.kind].add_official()
    if query.title:
        return search.by_title(query.kind, query.title, paging=query, viewer=viewer)
    column = COLUMNS[query.order]
    order = list(dict.fromkeys([column, "number"]))
    if query.difficulty:
        source = f"""creations FORCE INDEX (by_difficulty_{column})
                     WHERE listed_as = %s AND difficulty = %s"""
        return _page(source, query.kind, query.difficulty, order=order, paging=query, viewer=viewer)
    if query.official:
        source = "creations FORCE INDEX (by_author) WHERE author_id IS NULL AND listed_as = %s"
        return _page(source, query.kind, order=order, paging=query, viewer=viewer)
    if query.author is None:
        source = f"creations FORCE INDEX (by_{column}) WHERE listed_as = %s"
        return _page(source, query.kind, order=order, paging=query, viewer=viewer)
    if (author := former_names.account_known_as(query.author)) is None:
        return CreationPage([], next=None)
    source = "creations FORCE INDEX (by_author) WHERE author_id = %s AND listed_as = %s"
    return _page(source, author.player_id, query.kind, order=order, paging=query, viewer=viewer)


def own(query: OwnCreationsQuery, author: Player, kinds: CreationKinds) -> CreationPage:
    _require_known(query.kind, kinds)
    source = f"creations FORCE INDEX (by_author) WHERE author_id = %s AND {OF_KIND}"
    return _page(source, author.id, query.kind, order=["number"], paging=query, viewer=author)


def favourites(query: OwnCreationsQuery, player: Player, kinds: CreationKinds) -> CreationPage:
    _require_known(query.kind, kinds)
    source = f"""creation_favourites AS liked FORCE INDEX (by_player)
                 STRAIGHT_JOIN creations ON creations.id = liked.creation_id
                 WHERE liked.player_id = %s AND {VISIBLE} AND {OF_KIND}"""
    return _page(source, player.id, query.kind, order=["liked.number"], paging=query, viewer=player)


def _page(
    source: str, *values: object, order: list[str], paging: Paging, viewer: Player | None
) -> CreationPage:
    """Return a page of `source`, falling by one or two columns, of which the last is unique."""
    if paging.cursor:
        if not re.fullmatch(r"\.".join(["[0-9]{1,18}"] * len(order)), paging.cursor):
            raise invalid("cursor", "cursor must be the `next` of a page in the same order.")
        past = [int(part) for part in paging.cursor.split(".")]
        # MySQL would not use the index for (a, b) < (x, y).
        source += f" AND ({order[0]} < %s OR {order[0]} = %s AND {order[-1]} < %s)"
        values += (past[0], past[0], past[-1])
    rows = mysql.rows(
        _Row,
        f"""SELECT {AS_SEEN}, CONCAT_WS('.', {", ".join(order)}) AS `cursor` FROM {VIEWER}, {source}
            ORDER BY {", ".join(f"{column} DESC" for column in order)} LIMIT %s""",
        *(viewer.id if viewer else None, *values, paging.limit + 1),
    )
    shown = rows[: paging.limit]
    creations = [msgspec.convert(msgspec.structs.asdict(row), Creation) for row in shown]
    return CreationPage(creations, next=shown[-1].cursor if len(rows) > len(shown) else None)


def _require_known(kind: str | None, kinds: CreationKinds) -> None:
    if kind is not None and kind not in kinds:
        detail = f"The kinds of creation are: {', '.join(kinds) or 'none'}."
        raise Problem(404, "unknown_kind", detail, field="kind")
