"""The Arcade page."""

from chalicelib.arcade.changes import SettingsChange
from chalicelib.console.access import Owner
from chalicelib.operations import arcade_settings
from chalicelib.operations.arcade_settings import ArcadeSettings
from chalicelib.web.routes import Routes

routes = Routes("/api/console", tag="Console")


@routes.get("/arcade")
def read_settings(by: Owner) -> ArcadeSettings:
    """The arcade's settings as they are stored."""
    return arcade_settings.look()


@routes.patch("/arcade", on_repeat=read_settings)
def change_settings(by: Owner, body: SettingsChange) -> ArcadeSettings:
    """Change the settings that are named. They take effect within a minute."""
    return arcade_settings.change(body, by)
