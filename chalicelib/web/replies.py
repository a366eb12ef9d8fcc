"""The shapes of a reply: JSON, a CSV file, a page, a picture, and a problem document."""

from http import HTTPStatus

import msgspec
from chalice.app import Response
from msgspec import Struct

from chalicelib import logs
from chalicelib.problems import Problem

CSV_TYPE = "text/csv"
HTML_TYPE = "text/html"
IMAGE_TYPES = ("image/png", "image/jpeg", "image/webp")
PROBLEM_TYPE = "application/problem+json"


class ProblemDocument(Struct, omit_defaults=True):
    """RFC 9457. `code` is stable; `detail` is for people and may be reworded."""

    type: str
    title: str
    status: int
    code: str
    detail: str
    field: str | None = None


class Csv(Struct):
    """A route that returns this is a download. `filename` is ASCII, and none of a player's text."""

    filename: str
    text: str


class Html(Struct):
    """A route that returns this gives a page. It has escaped all that a player wrote."""

    text: str


class Image(Struct):
    """A route that returns this gives a picture, of one of the `IMAGE_TYPES`.

    API Gateway sends bytes only if the first type in Accept is binary, so the front door's router
    must set that header for the route.
    """

    media_type: str
    file: bytes


def success(value: object, status: int) -> Response:
    if isinstance(value, Image):
        response = _reply(value.file, status, value.media_type)
        response.headers["Content-Security-Policy"] = "default-src 'none'; sandbox"
        return response
    if isinstance(value, Html):
        return _reply(value.text, status, f"{HTML_TYPE}; charset=utf-8")
    if isinstance(value, Csv):
        response = _reply(value.text, status, f"{CSV_TYPE}; charset=utf-8")
        response.headers["Content-Disposition"] = f'attachment; filename="{value.filename}"'
        return response
    return _reply(msgspec.json.encode(value).decode(), status, "application/json")


def public_for(seconds: int) -> str:
    """Return the Cache-Control of a reply that anyone may be given for this long."""
    # Without stale-if-error, CloudFront would go on serving an expired copy during an outage.
    return f"public, max-age={seconds}, stale-if-error=0"


def refusal(problem: Problem) -> Response:
    logs.note(code=problem.code, level="error" if problem.status >= 500 else "info")
    title = HTTPStatus(problem.status).phrase
    document = ProblemDocument(
        "about:blank", title, problem.status, problem.code, problem.detail, problem.field
    )
    response = _reply(msgspec.json.encode(document).decode(), problem.status, PROBLEM_TYPE)
    if problem.retry_after is not None:
        response.headers["Retry-After"] = str(problem.retry_after)
    if problem.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _reply(body: str | bytes, status: int, content_type: str) -> Response:
    return Response(
        body=body,
        status_code=status,
        headers={
            "Content-Type": content_type,
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
        },
    )
