"""The Content page: what the hall features, and the games' seed files."""

from typing import Annotated

from msgspec import Meta, Struct

from chalicelib.accounts.models import Done
from chalicelib.console.access import Owner
from chalicelib.content.files import SeedFile
from chalicelib.content.history import ContentHistory
from chalicelib.creations import featured
from chalicelib.operations import featuring, seeds, uploads
from chalicelib.web.routes import Routes

routes = Routes("/api/console", tag="Console")

Link = Annotated[str, Meta(max_length=400)]
Version = Annotated[str, Meta(max_length=16)]


class FeaturedList(Struct):
    featured: list[featuring.Featured]
    places: int


class Candidates(Struct):
    candidates: list[featuring.Featured]


class CandidateQuery(Struct):
    text: Link = ""


class Feature(Struct):
    """`link` is a creation's link or its id."""

    link: Link


class ContentList(Struct):
    """An upload has up to `most_files` files, of `most_bytes` in all."""

    kinds: list[seeds.ContentInUse]
    most_files: int
    most_bytes: int


class UploadedFile(Struct):
    """`data` is the file's bytes, as base64."""

    name: Annotated[str, Meta(min_length=1, max_length=255)]
    data: bytes


class SeedUpload(Struct):
    files: Annotated[list[UploadedFile], Meta(min_length=1)]

    def seed_files(self) -> list[SeedFile]:
        return [SeedFile(file.name, file.data) for file in self.files]


class ContentHistoryQuery(Struct):
    cursor: Annotated[int, Meta(ge=1, le=2**53)] | None = None


class GoingBack(Struct):
    """`seen` is the version that the caller believes to be in use."""

    seen: Version
    to: Version


@routes.get("/featured")
def list_featured(by: Owner) -> FeaturedList:
    """The creations that have a place in the hall."""
    return FeaturedList(featuring.chosen(), featured.PLACES)


@routes.get("/featured/candidates")
def find_candidates(by: Owner, query: CandidateQuery) -> Candidates:
    """The creation at a link, or a few listed ones by title. With no `text`, the most liked."""
    return Candidates(featuring.find(query.text))


@routes.post("/featured")
def feature(by: Owner, body: Feature) -> Done:
    """Put a listed creation in the hall."""
    featuring.feature(body.link, by)
    return Done()


@routes.delete("/featured/{creation_id}")
def unfeature(by: Owner, creation_id: str) -> Done:
    """Take a creation out of the hall."""
    featuring.unfeature(creation_id, by)
    return Done()


@routes.get("/content")
def list_content(by: Owner) -> ContentList:
    """The version of each kind of content that new runs get."""
    return ContentList(seeds.in_use(), uploads.MOST_FILES, uploads.MOST_BYTES)


@routes.post("/content/check", takes_a_file=True, on_repeat="run")
def check_content(by: Owner, body: SeedUpload) -> uploads.UploadFindings:
    """What `arcade seed --check` says of these files. It changes nothing."""
    return uploads.check(body.seed_files())


@routes.post("/content", takes_a_file=True)
def load_content(by: Owner, body: SeedUpload) -> Done:
    """Load all of these files or none, as `arcade seed` does."""
    uploads.load(body.seed_files(), by)
    return Done()


@routes.get("/content/{kind}/history")
def read_content_history(by: Owner, kind: str, query: ContentHistoryQuery) -> ContentHistory:
    """A kind's changes, latest first. Pass `next` as `cursor` for the page after."""
    return seeds.changes(kind, query.cursor)


@routes.post("/content/{kind}/back")
def go_back(by: Owner, kind: str, body: GoingBack) -> Done:
    """Put an earlier version in use, or the seed folder's. If that is in use, nothing happens."""
    seeds.go_back(kind, seen=body.seen, to=body.to, by=by)
    return Done()
