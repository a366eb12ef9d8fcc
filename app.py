"""The Chalice app. Wiring only."""

from chalice.app import Chalice, CloudWatchEvent, Rate

from chalicelib import catalog, upkeep
from chalicelib.web.gateway import mount

app = Chalice(app_name="lambda-arcade", configure_logs=False)
mount(app, catalog.ROUTES, catalog.GIVEN)


@app.schedule(Rate(upkeep.EVERY_MINUTES, unit=Rate.MINUTES))
def sweep(event: CloudWatchEvent) -> None:
    upkeep.sweep()
