"""Declaring routes. A handler's signature says what it takes from the request:

- `body` and `query` are msgspec structs, and a name in the path's braces is that part of it;
- `call` is the `Call`, and a type annotated with `Provided` is worked out from the call;
- any other name is one of `catalog.GIVEN`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeAlias, TypeVar, get_type_hints

from chalicelib.web.call import THE_KEY, Provided
from chalicelib.web.limits import Limit

Handler = TypeVar("Handler", bound=Callable[..., object])
OnRepeat: TypeAlias = Literal["replay", "replay_after_deletion", "run"] | Callable[..., object]
"""How a write is answered when it comes again with the same `Idempotency-Key`.

- "replay" gives the first reply, which is stored, and so must hold no secret and no other player.
- A function gives the reply afresh, and none is stored. It takes some of the handler's parameters.
- "replay_after_deletion" finds the first reply by the caller's credentials, which no longer work.
- "run" runs the handler again, which must be harmless. Taking an `IdempotencyKey` implies it.
"""


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    handler: Callable[..., object]
    status: int
    limit: Limit | None
    on_repeat: OnRepeat = "replay"

    @property
    def sees_to_repeats(self) -> bool:
        return self.method == "GET" or self.on_repeat == "run" or THE_KEY in self.providers.values()

    @cached_property
    def types(self) -> dict[str, Any]:
        return get_type_hints(self.handler, include_extras=True)

    @cached_property
    def providers(self) -> dict[str, Provided]:
        return {
            name: marker
            for name, hint in self.types.items()
            for marker in getattr(hint, "__metadata__", ())
            if isinstance(marker, Provided)
        }


class Routes:
    def __init__(self, prefix: str, *, tag: str) -> None:
        self.prefix = prefix
        self.tag = tag
        self.all: list[Route] = []

    def add(
        self,
        method: str,
        path: str,
        *,
        status: int = 200,
        limit: Limit | None = None,
        on_repeat: OnRepeat = "replay",
    ) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            self.all.append(Route(method, self.prefix + path, handler, status, limit, on_repeat))
            return handler

        return declare

    def get(self, path: str, *, limit: Limit | None = None) -> Callable[[Handler], Handler]:
        return self.add("GET", path, limit=limit)

    def post(
        self,
        path: str,
        *,
        status: int = 200,
        limit: Limit | None = None,
        on_repeat: OnRepeat = "replay",
    ) -> Callable[[Handler], Handler]:
        return self.add("POST", path, status=status, limit=limit, on_repeat=on_repeat)

    def patch(
        self, path: str, *, limit: Limit | None = None, on_repeat: OnRepeat = "replay"
    ) -> Callable[[Handler], Handler]:
        return self.add("PATCH", path, limit=limit, on_repeat=on_repeat)

    def delete(
        self, path: str, *, limit: Limit | None = None, on_repeat: OnRepeat = "replay"
    ) -> Callable[[Handler], Handler]:
        return self.add("DELETE", path, limit=limit, on_repeat=on_repeat)
