"""`arcade play`: the whole stack on one port, until it is told to stop."""

import asyncio
import os
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from arcade_ops.local import hosting, invitation, presence, serving
from arcade_ops.local.addresses import LOOPBACK, Address
from arcade_ops.local.databases import Databases
from arcade_ops.local.room import Room
from arcade_ops.toolchain import installs, website
from chalicelib import settings


def play(port: int, data: Path, *, host: Address | None, open_browser: bool) -> None:
    """Serve this computer alone, or with `host`, everyone who can reach that address."""
    hosting.treat_stop_signals_as_ctrl_c()
    databases = Databases(data, os.environ)
    with ExitStack() as stack:
        stack.enter_context(databases.claimed())
        listener = stack.enter_context(hosting.listener(port, host or LOOPBACK))
        port = listener.getsockname()[1]
        origin = settings.current().public_origin
        room = Room.on(host, port, data, public_origin=origin) if host else None
        site = website.built()
        installs.announce("Starting the databases")
        stack.enter_context(databases.running())
        if room:
            stack.enter_context(room.mail.kept())
            door = serving.prepare_room(databases.urls, data, site=site, room=room)
            welcome = partial(invitation.welcome, room, data, open_browser=open_browser)
        else:
            door = serving.prepare(databases.urls, data, site=site, own_port=port, public_port=port)
            welcome = partial(hosting.welcome, port, data, open_browser=open_browser)
        with presence.noted(data, port, host or LOOPBACK), hosting.stopping_in_order():
            asyncio.run(serving.serve(door, listener, on_open=welcome, watch=databases.revive))
