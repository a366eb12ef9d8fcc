"""Routes that a cold start does not import. API Gateway knows only their common prefix."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from chalicelib.problems import Problem
from chalicelib.web.routes import Route, Routes

METHODS = ["GET", "POST", "PATCH", "DELETE"]
WILDCARDS = ("{first}", "{second}", "{third}")


class WrongMethod(Problem):
    def __init__(self, path: str, method: str, allowed: str) -> None:
        super().__init__(405, "method_not_allowed", f"{path} takes {allowed}, not {method}.")
        self.allowed = allowed


@dataclass
class OnDemand:
    prefix: str
    declared_at: str
    """A list of `Routes`, as "module:NAME". Each path has up to three parts after the prefix."""

    @property
    def paths(self) -> list[str]:
        return ["/".join([self.prefix, *WILDCARDS[: n + 1]]) for n in range(len(WILDCARDS))]

    @cached_property
    def groups(self) -> Sequence[Routes]:
        import pkgutil

        return list(pkgutil.resolve_name(self.declared_at))

    def find(self, method: str, wildcards: Mapping[str, str]) -> tuple[Route, dict[str, str]]:
        """Return the route of a request, and its path's parameters. A fixed part wins over one."""
        parts = [
            *self.prefix.split("/"),
            *(wildcards[w[1:-1]] for w in WILDCARDS[: len(wildcards)]),
        ]
        fitting = [r for group in self.groups for r in group.all if _fits(r.path.split("/"), parts)]
        if not fitting:
            raise Problem(404, "unknown_route", "The API has no such route.")
        path = min(route.path for route in fitting)  # "{" sorts after the letters
        methods = {route.method: route for route in fitting if route.path == path}
        if method not in methods:
            raise WrongMethod(path, method, ", ".join(methods))
        named = zip(path.split("/"), parts, strict=True)
        return methods[method], {name[1:-1]: part for name, part in named if name.startswith("{")}


def _fits(pattern: list[str], parts: list[str]) -> bool:
    return len(pattern) == len(parts) and all(
        wanted == part or wanted.startswith("{")
        for wanted, part in zip(pattern, parts, strict=True)
    )
