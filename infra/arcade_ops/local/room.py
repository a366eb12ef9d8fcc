"""`arcade play --host`: what is different when strangers can reach the port."""

import resource
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from arcade_ops.local import addresses
from arcade_ops.local.addresses import Address, Interface
from arcade_ops.local.front_door import FrontDoor
from arcade_ops.local.mail_file import MailFile

# A browser opens six connections and a WebSocket, and macOS allows 256 files unless asked.
OPEN_FILES = 8192
# Browsers ignore these over plain HTTP, and Chromium logs an error on each page.
HTTPS_HEADERS = ("Strict-Transport-Security", "Cross-Origin-Opener-Policy")
OWN_NAMES = ("localhost", "127.0.0.1", "::1", "0.0.0.0", "::")


@dataclass(frozen=True)
class Room:
    origin: str
    """Where everyone is sent, the operator included."""
    port: int
    reached_at: list[Interface]
    mail: MailFile

    @classmethod
    def on(cls, host: Address, port: int, data: Path, *, public_origin: str | None) -> "Room":
        reached_at = addresses.behind(host) if host.is_unspecified else [Interface("", host)]
        origin = public_origin or addresses.origin(reached_at[0].address, port)
        return cls(origin, port, reached_at, MailFile(data))

    def take_over(self) -> dict[str, str]:
        """Make this process ready for a crowd, and return the settings that go with that."""
        _allow_open_files()
        return self.mail.take_over() | {
            "ARCADE_PUBLIC_ORIGIN": self.origin,
            "ARCADE_OPEN_RANKING": "off",
        }

    def guard(self, door: FrontDoor) -> None:
        for name in HTTPS_HEADERS:
            del door.security_headers[name]
        door.application.middlewares.extend([_nothing_local, self._to_the_shared_address])

    @web.middleware
    async def _to_the_shared_address(
        self, request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        """Move a page off localhost, since its links and QR codes name its own address."""
        is_a_page = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
        if is_a_page and _is_own(f"//{request.host}") and not _is_own(self.origin):
            there = self.origin + request.rel_url.raw_path_qs
            raise web.HTTPTemporaryRedirect(there, headers={"Cache-Control": "no-store"})
        return await handler(request)


@web.middleware
async def _nothing_local(request: web.Request, handler: Handler) -> web.StreamResponse:
    """No stand-in is mounted, and without this their paths would get the app's page."""
    if request.path.split("/")[1:2] == ["local"]:
        raise web.HTTPNotFound
    return await handler(request)


def _is_own(url: str) -> bool:
    try:
        return urlsplit(url).hostname in OWN_NAMES
    except ValueError:
        return False


def _allow_open_files() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
