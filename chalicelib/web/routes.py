"""Declaring routes. A handler's signature says what it takes from the request:

- `body` and `query` are msgspec structs, and a name in the path's braces is that part of it;
- `call` is the `Call`, and a type annotated with `Provided` is worked out from the call;
- any other name is one of `catalog.GIVEN`.

No reply is cached unless its route has `cache_seconds`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeAlias, TypeVar, get_type_hints

from chalicelib.web.call import THE_KEY, Call, Provided
from chalicelib.web.limits import Limit

Handler = TypeVar("Handler", bound=Callable[..., object])
QueryTest: TypeAlias = Callable[[Any], bool]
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
    cache_seconds: int = 0
    uncached_if: QueryTest | None = None
    takes_a_file: bool = False
    """Whether its body may be as large as `parsing.MAX_UPLOAD_BYTES`."""

    def __post_init__(self) -> None:
        if self.cache_seconds and self.providers:
            raise ValueError(
                f"{self.path} cannot be cached: its reply depends on who is calling, "
                f"through {', '.join(self.providers)}."
            )

    def may_cache(self, call: Call, query: object) -> bool:
        """Return whether the successful reply to this call may be given to anyone."""
        excepted = self.uncached_if is not None and self.uncached_if(query)
        return self.cache_seconds > 0 and not (excepted or call.player_id or call.new_cookies)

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

    def include(self, *others: "Routes") -> None:
        """Take in routes that another file has declared."""
        self.all += [route for other in others for route in other.all]

    def add(
        self,
        method: str,
        path: str,
        *,
        status: int = 200,
        limit: Limit | None = None,
        on_repeat: OnRepeat = "replay",
        cache_seconds: int = 0,
        uncached_if: QueryTest | None = None,
        takes_a_file: bool = False,
    ) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            route = Route(
                method,
                self.prefix + path,
                handler,
                status=status,
                limit=limit,
                on_repeat=on_repeat,
                cache_seconds=cache_seconds,
                uncached_if=uncached_if,
                takes_a_file=takes_a_file,
            )
            self.all.append(route)
            return handler

        return declare

    def get(
        self,
        path: str,
        *,
        limit: Limit | None = None,
        cache_seconds: int = 0,
        uncached_if: QueryTest | None = None,
    ) -> Callable[[Handler], Handler]:
        """Declare a read. With `cache_seconds`, any cache may give its reply to anyone that long.

        That leaves out an error, a reply that sets a cookie, one for which the handler identified
        a player, and one whose `query` passes `uncached_if`.
        """
        return self.add(
            "GET", path, limit=limit, cache_seconds=cache_seconds, uncached_if=uncached_if
        )

    def post(
        self,
        path: str,
        *,
        status: int = 200,
        limit: Limit | None = None,
        on_repeat: OnRepeat = "replay",
        takes_a_file: bool = False,
    ) -> Callable[[Handler], Handler]:
        return self.add(
            "POST", path, status=status, limit=limit, on_repeat=on_repeat, takes_a_file=takes_a_file
        )

    def patch(
        self, path: str, *, limit: Limit | None = None, on_repeat: OnRepeat = "replay"
    ) -> Callable[[Handler], Handler]:
        return self.add("PATCH", path, limit=limit, on_repeat=on_repeat)

    def delete(
        self, path: str, *, limit: Limit | None = None, on_repeat: OnRepeat = "replay"
    ) -> Callable[[Handler], Handler]:
        return self.add("DELETE", path, limit=limit, on_repeat=on_repeat)
