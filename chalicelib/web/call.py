"""One request, as routes and their providers see it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Annotated, Any

from msgspec import Struct

from chalicelib import settings


@dataclass
class Call:
    method: str
    headers: Mapping[str, str]
    """Looked up whatever the case."""
    address: str
    player_id: str | None = None
    """Set once the caller is identified, for rate limits to count by."""
    new_cookies: dict[str, str] = field(default_factory=dict)
    given: Mapping[str, Any] = field(default_factory=dict)
    """`catalog.GIVEN`, for providers, which have no parameters to ask by."""

    @property
    def idempotency_key(self) -> str | None:
        return self.headers.get("idempotency-key")

    @property
    def cookies_ended(self) -> list[str]:
        return [name for name, header in self.new_cookies.items() if "Max-Age=0;" in header]

    def cookie(self, name: str) -> str | None:
        # http.cookies drops the whole header when another program's cookie in it is malformed.
        for pair in self.headers.get("cookie", "").split(";"):
            key, _, value = pair.strip().partition("=")
            if key == name and value:
                return value
        return None

    def set_cookie(self, name: str, value: str, lifetime: timedelta | None) -> None:
        """Set a cookie in the reply. Without a lifetime, it ends with the browser."""
        secure = "; Secure" if settings.current().deployed else ""
        age = "" if lifetime is None else f"Max-Age={int(lifetime.total_seconds())}; "
        self.new_cookies[name] = f"{name}={value}; {age}Path=/; HttpOnly; SameSite=Lax{secure}"


class Provided(Struct, frozen=True):
    """In `Annotated[T, Provided(...)]`, marks a route's parameter as worked out from the call."""

    provide: Callable[[Call], object]
    identity: str | None = None
    """For the OpenAPI document: whether credentials are "required" or "optional"."""
    role: str | None = None
    """The role that `provide` insists on. It is then called before the request is parsed."""
    recent_login: bool = False


THE_KEY = Provided(lambda call: call.idempotency_key)
IdempotencyKey = Annotated[str | None, THE_KEY]
"""A route that takes this sees to repeats itself, and `web.idempotency` leaves it alone."""
