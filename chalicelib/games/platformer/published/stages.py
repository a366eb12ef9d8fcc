"""What a published stage is made of: its content, picture, code, ghost and board."""

import re
import secrets

import msgspec

from chalicelib.accounts.players import Player
from chalicelib.boards import registry
from chalicelib.boards.board import CREATION_MARK
from chalicelib.creations import service as creations
from chalicelib.creations.models import Content
from chalicelib.games.platformer import pictures, trials
from chalicelib.games.platformer.models import Stage
from chalicelib.games.platformer.published import store
from chalicelib.games.platformer.published.models import Clear

VARIANT_PREFIX = f"stage{CREATION_MARK}"
CODE_LENGTH = 8
# What people type for a character that codes lack.
LOOKALIKES = str.maketrans("oil", "011")


def variant_of(stage_id: str) -> str:
    return VARIANT_PREFIX + stage_id


def board_of(stage_id: str) -> str:
    return f"stage-{stage_id}"


def as_content(stage: Stage) -> Content:
    return creations.holding(msgspec.json.encode(stage).decode())


def decoded(content: Content) -> Stage:
    return msgspec.json.decode(content.document or "", type=Stage)


def titled(stage: Stage, title: str) -> Stage:
    """Return a stage to show, under its creation's title, which the staff may have changed."""
    return msgspec.structs.replace(stage, title=title)


def even_if_hidden(stage_id: str) -> Stage:
    return titled(decoded(creations.content_of(stage_id)), creations.title_of(stage_id))


def details_of(stage: Stage, clear: Clear) -> dict[str, object]:
    """Return what a listing shows of a stage."""
    return {"look": stage.look, "rows": pictures.excerpt(stage.rows), "ticks": clear.ticks}


def furnish(stage_id: str, clear: Clear, *, author: Player | None, fingerprint: str | None) -> None:
    """Give a new creation its code, ghost and board, in the transaction that made it."""
    author_id = author.id if author else None
    store.add(stage_id, clear, author_id=author_id, code=_unused_code())
    if fingerprint:
        store.claim(fingerprint, stage_id, author_id)
    # The stage's title is left out, since a board can be read while its stage is hidden.
    registry.create(trials.time_board(board_of(stage_id), "A shared stage", variant_of(stage_id)))


def shown_code(code: str) -> str:
    return f"{code[:4]}-{code[4:]}".upper()


def stored_code(typed: str) -> str:
    return re.sub(r"[\s-]", "", typed).lower().translate(LOOKALIKES)


def _unused_code() -> str:
    while True:
        code = "".join(secrets.choice(creations.ID_CHARACTERS) for _ in range(CODE_LENGTH))
        if not store.with_code(code):
            return code
