"""The operations, as they travel from the `arcade` command."""

from datetime import datetime
from typing import TypeAlias

from msgspec import Struct

from chalicelib.accounts.models import Role
from chalicelib.arcade.changes import SettingsChange
from chalicelib.content.files import SeedFile


class Operation(Struct, tag=True, tag_field="do"):
    pass


class ReachMongo(Operation):
    pass


class Migrate(Operation):
    pass


class Seed(Operation):
    files: dict[str, list[SeedFile]]
    from_seed_folder: bool
    keep_chosen: bool


class ListContent(Operation):
    pass


class GoBack(Operation):
    kind: str
    seen: str
    to: str


class ListFeatured(Operation):
    pass


class Feature(Operation):
    link: str


class Unfeature(Operation):
    link: str


class Grant(Operation):
    nickname: str
    role: Role


class Revoke(Operation):
    nickname: str
    force: bool


class ListStaff(Operation):
    pass


class Ban(Operation):
    who: str
    banned: bool
    reason: str = ""
    until: datetime | None = None


class Rename(Operation):
    who: str
    nickname: str | None
    offensive: bool
    reason: str


class ResetLink(Operation):
    who: str


class ListScores(Operation):
    who: str


class RemoveScore(Operation):
    run: str


class ListHeld(Operation):
    pass


class Release(Operation):
    run: str


class ListReports(Operation):
    hidden: bool = False


class Hide(Operation):
    creation: str
    reason: str


class Unhide(Operation):
    creation: str


class Retitle(Operation):
    thing: str
    name: str
    reason: str


class DismissReports(Operation):
    creation: str


class ChangeSettings(Operation):
    change: SettingsChange


class RebuildBoards(Operation):
    pass


class Usage(Operation):
    pass


class Status(Operation):
    pass


class Pair(Operation):
    pass


class BackUp(Operation):
    """Repeat it until the backup of this name, in the stage's bucket, is whole."""

    name: str


class BeginRestore(Operation):
    name: str
    ways_out: str


class BeginUndoing(Operation):
    pass


class AdvanceRestore(Operation):
    """Repeat it, with the attempt that either beginning gave, until it is done."""

    attempt: str


Request: TypeAlias = (
    ReachMongo
    | Migrate
    | Seed
    | ListContent
    | GoBack
    | ListFeatured
    | Feature
    | Unfeature
    | Grant
    | Revoke
    | ListStaff
    | Ban
    | Rename
    | ResetLink
    | ListScores
    | RemoveScore
    | ListHeld
    | Release
    | ListReports
    | Hide
    | Unhide
    | Retitle
    | DismissReports
    | RebuildBoards
    | ChangeSettings
    | Usage
    | Status
    | Pair
    | BackUp
    | BeginRestore
    | BeginUndoing
    | AdvanceRestore
)
