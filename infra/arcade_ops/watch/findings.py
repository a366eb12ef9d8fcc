"""The lines of `arcade status` that are the same for a local arcade and for a stage."""

import json
import urllib.error
import urllib.request
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from http.client import HTTPException
from typing import Any
from urllib.parse import urlsplit

from arcade_ops.watch.terminal import harmless

HEALTH_WITHIN_S = 25
MIGRATIONS_NAMED = 3
LABELS = {"mysql": "MySQL", "mongodb": "MongoDB"}
LABEL_WIDTH = 20


@dataclass(frozen=True)
class Finding:
    name: str
    value: object
    """For `--json`. None is for what could not be found out."""
    text: str
    wrong: bool = False

    def line(self) -> str:
        label = LABELS.get(self.name) or self.name.replace("_", " ").capitalize()
        text = f"\n  {'':{LABEL_WIDTH}}".join(map(harmless, self.text.split("\n")))
        return f"{'!' if self.wrong else ' '} {label:{LABEL_WIDTH}}{text}"


def as_json(findings: list[Finding]) -> dict[str, object]:
    problems = {finding.name: finding.text for finding in findings if finding.wrong}
    values = {finding.name: finding.value for finding in findings}
    return {"ok": not problems, **values, "problems": problems}


def health(origin: str) -> Finding:
    """Ask the API as a player's browser would."""
    on_this_machine = origin.startswith("http:") or urlsplit(origin).hostname == "127.0.0.1"
    proxies: dict[str, str] | None = {} if on_this_machine else None
    opener = urllib.request.build_opener(urllib.request.ProxyHandler(proxies))
    try:
        with opener.open(f"{origin}/api/health", timeout=HEALTH_WITHIN_S) as reply:
            state = str(_document(reply.read()).get("status", "not_the_arcade"))
    except urllib.error.HTTPError as refusal:
        with refusal:
            problem = _document(refusal.read())
        cause = problem.get("detail") or problem.get("message") or refusal.reason
        code = str(problem.get("code", f"http_{refusal.code}"))
        return Finding("health", code, f"{origin} answers {refusal.code}: {cause}", wrong=True)
    except (OSError, HTTPException) as error:
        cause = getattr(error, "reason", error)
        return Finding("health", "no_answer", f"{origin} does not answer: {cause}", wrong=True)
    return Finding("health", state, f"{state.replace('_', ' ')}, at {origin}", wrong=state != "ok")


def _document(body: bytes) -> dict[str, Any]:
    try:
        found = json.loads(body)
    except ValueError:
        return {}
    return found if isinstance(found, dict) else {}


def of_databases(report: Mapping[str, Any], *, to_migrate: str) -> Iterator[Finding]:
    """Read the reply to `requests.Status`."""
    for name in LABELS:
        address, error = report[name]["address"], report[name]["error"]
        where = f", at {address}" if address else ""
        text = f"not usable{where}\n{error}" if error else f"ok{where}"
        yield Finding(name, report[name], text, wrong=bool(error))
    if report["mismatch"]:
        yield Finding("pairing", report["pairing"], report["mismatch"], wrong=True)
    if ways_out := report["unfinished_restore"]:
        yield Finding("unfinished_restore", True, ways_out, wrong=True)

    if pending := report["pending_migrations"]:
        named = ", ".join(pending[:MIGRATIONS_NAMED]) + ", ..." * (len(pending) > MIGRATIONS_NAMED)
        text = f"{len(pending)}: {named}\n`{to_migrate}` applies them."
        yield Finding("pending_migrations", pending, text, wrong=True)
    else:
        yield Finding("pending_migrations", pending, "unknown" if pending is None else "none")
    owed = report["owed_results"]
    text = f"{owed:,}, for the sweep to deliver" if owed else "unknown" if owed is None else "none"
    yield Finding("owed_results", owed, text)


def databases_unknown(why: str, *, wrong: bool) -> Iterator[Finding]:
    yield Finding("databases", None, why, wrong=wrong)
    yield Finding("pending_migrations", None, "unknown")
    yield Finding("owed_results", None, "unknown")
