"""The accounts table: what a registered player is known by."""

from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple

from chalicelib import clock
from chalicelib.accounts.models import Role
from chalicelib.problems import Problem
from chalicelib.stores import mysql


class Account(Struct, frozen=True):
    player_id: str
    nickname: str
    outline: str
    email: str | None
    email_verified: bool
    password_hash: str | None
    google_sub: str | None
    signup_key: str | None
    signed_up_at: datetime
    renamed_at: datetime | None = None
    mail_failed: bool = False
    pending_email: str | None = None
    role: Role | None = None

    @property
    def address_to_verify(self) -> str | None:
        return self.pending_email if self.email_verified else self.email


def find(
    by: Literal["player_id", "nickname", "email", "password_key"], value: str
) -> Account | None:
    return mysql.row(Account, f"SELECT * FROM accounts WHERE {by} = %s", value)


def with_address(spellings: list[str]) -> Account | None:
    return next(filter(None, (find("email", each) for each in spellings)), None)


def awaiting_proof(email: str) -> Account | None:
    """Return the account that Google would join, if only its address had been verified."""
    account = find("email", email)
    return account if account and not (account.email_verified or account.google_sub) else None


def address_taken() -> Problem:
    return Problem(409, "email_taken", "That address has an account. Log in.", field="email")


def add(account: Account) -> None:
    """Store an account, or raise `mysql.Duplicate` naming the nickname, email or google_sub."""
    columns = ", ".join(Account.__struct_fields__)
    mysql.execute(f"INSERT INTO accounts ({columns}) VALUES %s", astuple(account))
    mysql.execute("UPDATE players SET guest = FALSE WHERE id = %s", account.player_id)


def remove(player_id: str) -> None:
    mysql.execute("DELETE FROM accounts WHERE player_id = %s", player_id)


def join_google(email: str, sub: str) -> None:
    mysql.execute(
        """UPDATE accounts SET google_sub = %s
           WHERE email = %s AND email_verified AND google_sub IS NULL""",
        *(sub, email),
    )


def release_unverified(email: str) -> None:
    mysql.execute("UPDATE accounts SET email = NULL WHERE email = %s AND NOT email_verified", email)


def mark_verified(player_id: str, email: str) -> None:
    """Make this the account's verified address, if it is its present or its pending one."""
    _write_address(
        """UPDATE accounts
           SET email = %s, email_verified = TRUE, pending_email = NULLIF(pending_email, %s)
           WHERE player_id = %s AND %s IN (email, pending_email)""",
        *(email, email, player_id, email),
    )


def set_address(account: Account, email: str) -> None:
    """Replace an unverified address at once, and a verified one when the new one is verified.

    Otherwise a slip of the finger would let a stranger reset the password.
    """
    if (holder := find("email", email)) and holder.player_id != account.player_id:
        raise address_taken()
    change = "pending_email = NULLIF(%s, email)" if account.email_verified else "email = %s"
    _write_address(f"UPDATE accounts SET {change} WHERE player_id = %s", email, account.player_id)


def _write_address(sql: str, *values: str) -> None:
    try:
        mysql.execute(sql, *values)
    except mysql.Duplicate:
        raise address_taken() from None


def set_mail_failed(player_id: str, failed: bool) -> None:
    mysql.execute("UPDATE accounts SET mail_failed = %s WHERE player_id = %s", failed, player_id)


def set_password(
    player_id: str, hashed: str, *, key: str | None = None, spared_iat: int | None = None
) -> None:
    mysql.execute(
        """UPDATE accounts SET password_hash = %s, password_set_at = %s, password_key = %s,
                               spared_token_iat = %s WHERE player_id = %s""",
        *(hashed, clock.now(), key, spared_iat, player_id),
    )
