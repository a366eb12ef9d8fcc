"""Credentials from Secrets Manager, kept until a database turns them down."""

import time

import msgspec
from msgspec import Struct

from chalicelib import logs
from chalicelib.problems import Problem
from chalicelib.stores import aws

REFETCH_GAP_S = 2

_known: dict[str, str] = {}
_refetched_at: dict[str, float] = {}


class Login(Struct):
    username: str
    password: str

    def __repr__(self) -> str:
        return f"Login({self.username!r})"


def text(arn: str, *, fresh: bool = False) -> str:
    if fresh or arn not in _known:
        from botocore.exceptions import BotoCoreError, ClientError

        try:
            _known[arn] = aws.client("secretsmanager").get_secret_value(SecretId=arn)[
                "SecretString"
            ]
        except (BotoCoreError, ClientError) as error:
            logs.note(cause=repr(error))
            detail = "The database's credentials could not be fetched. Try again in a moment."
            raise Problem(503, "database_unavailable", detail, retry_after=2) from error
    return _known[arn]


def login(arn: str, *, fresh: bool = False) -> Login:
    return msgspec.json.decode(text(arn, fresh=fresh), type=Login)


def changed(arn: str) -> bool:
    """Fetch it again, though not for every request of an outage, and say whether it is new."""
    if time.monotonic() < _refetched_at.get(arn, -REFETCH_GAP_S) + REFETCH_GAP_S:
        return False
    _refetched_at[arn] = time.monotonic()
    return _known.get(arn) != text(arn, fresh=True)
