"""A change to the settings, as the console and the command line send it."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from chalicelib.arcade.models import SignUpRule

Text = Annotated[str, Meta(max_length=1024)]


class SettingsChange(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is, and an empty text goes back to the default.

    `logo` is a file in base 64. `games` turns games on or off, by id.
    """

    name: Text | UnsetType = UNSET
    logo: bytes | UnsetType = UNSET
    accent: Text | UnsetType = UNSET
    contact: Text | UnsetType = UNSET
    notice: Text | UnsetType = UNSET
    games: dict[Text, bool] | UnsetType = UNSET
    signup: SignUpRule | UnsetType = UNSET
    listing: bool | UnsetType = UNSET
