"""Verifying a Google ID token. google-auth is imported by the first request that brings one."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from chalicelib import settings
from chalicelib.accounts.google_keys import KeyCache
from chalicelib.problems import Problem
from chalicelib.web.call import Call

CLOCK_SKEW_S = 30
MAX_TOKEN_LENGTH = 4096


class Issuer(Struct, frozen=True):
    script_url: str
    keys: KeyCache


# No setting changes this. Local play and tests replace it from outside the deployed code.
issuer = Issuer(
    "https://accounts.google.com/gsi/client", KeyCache("https://www.googleapis.com/oauth2/v1/certs")
)


class Header(Struct):
    alg: Literal["RS256"]
    kid: str


class Claims(Struct):
    """google-auth checks the signature, the audience and the times, and none of these."""

    iss: Literal["accounts.google.com", "https://accounts.google.com"]
    aud: str
    sub: Annotated[str, Meta(min_length=1, max_length=255)]
    email: Annotated[str, Meta(min_length=3, max_length=254)]
    iat: int
    email_verified: bool = False


def claims_of(call: Call) -> Claims | None:
    """Return the verified claims of the call's Bearer token, or None if it has no Authorization."""
    if not (header := call.headers.get("authorization", "").strip()):
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or len(token) > MAX_TOKEN_LENGTH:
        raise _refused("Authorization must be `Bearer` and a Google ID token.")
    return verify(token.strip())


def verify(token: str) -> Claims:
    client_id = settings.current().google_client_id
    if not client_id:
        raise Problem(401, "google_off", "Google sign-in is off: no client id is configured.")
    from google.auth import exceptions, jwt

    try:
        header = msgspec.convert(jwt.decode_header(token), Header)
        # A first look, so that a token which cannot pass never gets as far as the keys.
        claims = msgspec.convert(jwt.decode(token, verify=False), Claims)
        if claims.aud != client_id:
            raise _refused("The Google token is for another application.")
        if (key := issuer.keys.key(header.kid)) is None:
            raise _refused("The token is not signed with one of Google's keys.")
        jwt.decode(token, key, audience=client_id, clock_skew_in_seconds=CLOCK_SKEW_S)
    except (exceptions.GoogleAuthError, ValueError, KeyError, TypeError, RecursionError) as error:
        # The library's own messages can hold the token, so none is passed on.
        if str(error).startswith("Token expired"):
            raise Problem(401, "token_expired", "The Google token has expired.") from None
        raise _refused("This is not a valid Google ID token.") from None
    if not claims.email_verified:
        raise _refused("Google has not verified this account's e-mail address.")
    claims.email = claims.email.lower()
    return claims


def _refused(detail: str) -> Problem:
    return Problem(401, "bad_token", detail)
