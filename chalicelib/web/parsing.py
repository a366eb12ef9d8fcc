"""From raw bodies and query strings to typed values, or to a problem that names the field."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from chalicelib.problems import Problem, invalid

T = TypeVar("T")

MAX_BODY_BYTES = 512 * 1024
# Lambda takes an event of 6 MB, in which the body is escaped once more.
MAX_UPLOAD_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 20

# The closing quote is optional, which keeps the scan linear on a string that never ends.
STRINGS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.S)
BRACKETS = re.compile(rb"[\[\]{}]")


def too_large(most_bytes: int) -> Problem:
    return Problem(413, "body_too_large", f"The body is over {most_bytes // 1024} KB.")


def body(raw: bytes, model: type[T]) -> T:
    _check_depth(raw)
    try:
        return msgspec.json.decode(raw.removeprefix(b"\xef\xbb\xbf").strip() or b"{}", type=model)
    except msgspec.ValidationError as error:
        raise _naming_the_field(error) from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Problem(400, "malformed_json", f"The body is not UTF-8 JSON: {error}") from None


def query(values: Mapping[str, Any], model: type[T]) -> T:
    """Parse a query. An empty parameter counts as absent, as in `?exclude=&run=`."""
    try:
        given = {name: value for name, value in values.items() if value != ""}
        return msgspec.convert(given, model, strict=False)
    except msgspec.ValidationError as error:
        raise _naming_the_field(error) from None


def _check_depth(raw: bytes) -> None:
    if raw.count(b"[") + raw.count(b"{") <= MAX_DEPTH:
        return
    depth = 0
    for bracket in BRACKETS.findall(STRINGS.sub(b"", raw)):
        depth += 1 if bracket in b"[{" else -1
        if depth > MAX_DEPTH:
            raise Problem(400, "body_too_deep", f"The body nests over {MAX_DEPTH} levels deep.")


def _naming_the_field(error: msgspec.ValidationError) -> Problem:
    cause, found, path = str(error).rpartition(" - at `$")
    cause, path = (cause, path.rstrip("`").lstrip(".")) if found else (path, "")
    if missing := re.fullmatch(r"Object missing required field `(\w+)`", cause):
        field = f"{path}.{missing[1]}".lstrip(".")
        return invalid(field, f"{field} is required.")
    field = path or "body"
    return invalid(field, f"{field} is not valid: {cause[0].lower()}{cause[1:200]}.")
