"""The Chalice app. Wiring only."""

import os
import runpy
from pathlib import Path
from typing import Any

from chalice.app import Chalice, CloudWatchEvent, Cron, Rate, WebsocketEvent

from chalicelib import catalog
from chalicelib.accounts import mail
from chalicelib.jobs.sweep import EVERY_MINUTES, run_jobs
from chalicelib.live import sockets
from chalicelib.web.gateway import mount, mount_on_demand

if "AWS_CHALICE_CLI_MODE" in os.environ:  # the `chalice` command, which has no hook of its own
    runpy.run_path(str(Path(__file__).parent / "infra/chalice_hook.py"), run_name="__main__")

mail.check_settings()

app = Chalice(app_name="lambda-arcade", configure_logs=False)
app.experimental_feature_flags.add("WEBSOCKETS")
mount(app, catalog.ROUTES, catalog.GIVEN)
mount_on_demand(app, catalog.CONSOLE, catalog.GIVEN)


@app.on_ws_connect()
def connect(event: WebsocketEvent) -> dict[str, int]:
    return sockets.connect(event.to_dict())


@app.on_ws_message()
def message(event: WebsocketEvent) -> None:
    sockets.message(event.connection_id, event.body, catalog.ROOM_KINDS)


@app.on_ws_disconnect()
def disconnect(event: WebsocketEvent) -> None:
    sockets.disconnect(event.connection_id)


@app.schedule(Rate(EVERY_MINUTES, unit=Rate.MINUTES))
def sweep(event: CloudWatchEvent) -> None:
    run_jobs()


@app.schedule(Cron("0/20", "3-4", "*", "*", "?", "*"))
def backup(event: CloudWatchEvent) -> None:
    from chalicelib.operations import nightly

    nightly.back_up()


@app.lambda_function()
def operate(event: dict[str, Any], context: object) -> dict[str, Any]:
    """Carry out what `arcade deploy`, `seed` and `admin` ask for, from inside the VPC."""
    from chalicelib.operations import dispatch

    return dispatch.handle(event)
