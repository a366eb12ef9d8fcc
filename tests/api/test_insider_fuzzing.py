"""Schemathesis on each route that release 2 lacked, as a caller whom its guards let through.

A generated request would name nothing that exists. So its path has real ids, and all of its fields
but one have values that work. The databases are put back after each write.
"""

import gzip
import json
import re
from collections import Counter

import jsonschema
import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from arcade_ops import project
from chalicelib import catalog
from chalicelib.arcade import in_force
from chalicelib.stores import mysql
from tests.support import snapshots
from tests.support.full_life import FullLife
from tests.support.insider import Insider

EXAMPLES = 8
ONLY_ADDED_TO = ("cybertyper_words", "content_documents", "seed_folder")
KEPT_OUT = {401, 403, 404, 422, 429}
CHECKS = [
    schemathesis.checks.not_a_server_error,
    content_type_conformance,
    response_schema_conformance,
]
# Schemathesis turns this reply's optional list of pairs into a schema that it then rejects.
CHECKED_APART = "GET /api/platformer/duels/{duel_id}/ghost"


def new_operations(schema):
    file = project.root() / "tests/fixtures/release-2/openapi.json.gz"
    released = json.loads(gzip.decompress(file.read_bytes()))["paths"]
    added = [
        r.path for game in catalog.GAMES if game not in catalog.SHIPPED for r in game.routes.all
    ]
    every = [each.ok() for each in schema.get_all_operations()]
    return [o for o in every if o.method not in released.get(o.path, {}) and o.path not in added]


def validate_as_published(reply, operation):
    document = operation.schema.raw_schema
    replies = document["paths"][operation.path][operation.method]["responses"]
    schema = replies[str(reply.status_code)]["content"]["application/json"]["schema"]
    jsonschema.validate(reply.json(), schema | {"components": document["components"]})


def fuzz(operation, insider):
    """Return how often each status came, and the first refusal."""
    label, statuses, refusals = operation.label, Counter(), [""]
    caller, ids, good = insider.prepare(label)
    cookie = caller.headers.get("Cookie") or "; ".join(map("=".join, caller.cookies.items()))

    @settings(max_examples=EXAMPLES, phases=[Phase.generate])
    @given(operation.as_strategy(), st.sampled_from([None, *good]))
    def send(case, left_to_chance):
        case.path_parameters = {name: ids[name] for name in re.findall(r"{(\w+)}", operation.path)}
        working = {name: value for name, value in good.items() if name != left_to_chance}
        if len(operation.body):
            case.body = (
                {**case.body, **working} if statuses and isinstance(case.body, dict) else good
            )
        else:
            case.query = (case.query or {}) | working if statuses else good
        case.headers.clear()  # of generated credentials
        case.cookies.clear()
        mysql.execute("DELETE FROM rate_limits")
        reply = case.call(headers={"Cookie": cookie})
        case.validate_response(reply, checks=CHECKS[:-1] if label == CHECKED_APART else CHECKS)
        if label == CHECKED_APART:
            assert reply.json()["inputs"]
            validate_as_published(reply, operation)
        statuses[reply.status_code] += 1
        if reply.status_code in KEPT_OUT and len(refusals) == 1:
            refusals.append(reply.content.decode())

    send()
    return statuses, refusals[-1]


@pytest.mark.full_only
def test_every_new_route_is_fuzzed_behind_its_guards(
    arcade, new_client, clock, mailbox, open_socket, monkeypatch
):
    insider = Insider(FullLife(new_client, clock, mailbox, open_socket, monkeypatch), clock)
    operations = new_operations(schemathesis.openapi.from_url(f"{arcade}/api/openapi.json"))
    snapshot, began, usual = snapshots.take(ONLY_ADDED_TO), clock.now, in_force.settings()
    never_in = {}
    for operation in operations:
        statuses, refusal = fuzz(operation, insider)
        if statuses.keys() <= KEPT_OUT:
            never_in[operation.label] = (dict(statuses), refusal)
        if operation.method != "get":
            snapshots.put_back(snapshot, ONLY_ADDED_TO)
            in_force.keep(usual)
            clock.now = began
    assert len(operations) > 100
    assert not never_in, "\n".join(["Teach Insider these:", *map(str, never_in.items())])
