"""What every page needs of the arcade's settings."""

from typing import Any

from chalicelib.arcade import in_force, models, store
from chalicelib.problems import Problem
from chalicelib.web.replies import Image
from chalicelib.web.routes import Routes

routes = Routes("/api/arcade", tag="Hall")


@routes.get("", cache_seconds=15)
def read_arcade() -> models.Arcade:
    """The arcade's name and look, and what is on. The hall's reply has the same."""
    return models.as_seen(in_force.settings())


@routes.get("/logo/{hash}", cache_seconds=24 * 3600)
def read_logo(hash: str) -> Image:
    """The logo, at the address that the settings give."""
    if found := store.logo(hash):
        return Image(*found)
    raise Problem(404, "unknown_logo", "This is not the arcade's logo, or is no longer.")


@routes.get("/manifest", cache_seconds=15)
def read_manifest() -> dict[str, Any]:
    """The web app manifest, with the arcade's own name and logo."""
    from chalicelib.arcade import manifest

    return manifest.of(in_force.for_show())
