"""Declaring routes. A handler's signature says what it takes from the request:

- `body` and `query` are msgspec structs, and a name in the path's braces is that part of it;
- `call` is the `Call`, and a type annotated with `Provided` is worked out from the call;
- any other name is one of `catalog.GIVEN`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, get_type_hints

from chalicelib.web.call import Provided
from chalicelib.web.limits import Limit

Handler = TypeVar("Handler", bound=Callable[..., object])


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    handler: Callable[..., object]
    status: int
    limit: Limit | None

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
        self, method: str, path: str, *, status: int = 200, limit: Limit | None = None
    ) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            self.all.append(Route(method, self.prefix + path, handler, status, limit))
            return handler

        return declare

    def get(self, path: str, *, limit: Limit | None = None) -> Callable[[Handler], Handler]:
        return self.add("GET", path, limit=limit)

    def post(
        self, path: str, *, status: int = 200, limit: Limit | None = None
    ) -> Callable[[Handler], Handler]:
        return self.add("POST", path, status=status, limit=limit)

    def patch(self, path: str) -> Callable[[Handler], Handler]:
        return self.add("PATCH", path)

    def delete(self, path: str) -> Callable[[Handler], Handler]:
        return self.add("DELETE", path)
