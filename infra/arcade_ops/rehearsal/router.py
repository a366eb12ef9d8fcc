"""Running the edge template's CloudFront Function, in Node."""

import json
import subprocess
import threading
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl

from arcade_ops.toolchain import conda

RUNTIME = """
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { code, event } = JSON.parse(line);
  let origin = null;
  const cf = { selectRequestOriginById: (id) => { origin = id; } };
  const body = code.replace(/^import cf from 'cloudfront';/, "");
  const request = new Function("cf", "event", `${body}; return handler(event)`)(cf, event);
  console.log(JSON.stringify({ ...request, origin }));
});
"""


class Routed(NamedTuple):
    uri: str
    headers: dict[str, str]
    origin: str | None
    """The id of the origin that the function chose, in place of the behaviour's."""


class Router:
    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._node = subprocess.Popen(
            [conda.program("node"), "-e", RUNTIME],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,  # it ends with its input, and not with Ctrl-C
        )

    def route(self, code: str, uri: str, headers: Mapping[str, str], ip: str) -> Routed:
        """Return the request as the function leaves it. `uri` may have a query."""
        path, _, query = uri.partition("?")
        asked = {name: {"value": value} for name, value in parse_qsl(query, keep_blank_values=True)}
        sent = {name.lower(): {"value": value} for name, value in headers.items()}
        event = {
            "viewer": {"ip": ip},
            "request": {"uri": path, "querystring": asked, "headers": sent},
        }
        assert self._node.stdout
        with self._turn:
            print(json.dumps({"code": code, "event": event}), file=self._node.stdin, flush=True)
            request = json.loads(self._node.stdout.readline())
        left = {name: each["value"] for name, each in request["headers"].items()}
        return Routed(request["uri"], left, request["origin"])

    def close(self) -> None:
        self._node.communicate()
