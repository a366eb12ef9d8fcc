"""Putting the site in its bucket, so that a tab which has the last version open goes on working."""

import json
import mimetypes
from collections.abc import Callable
from pathlib import Path

from arcade_ops.deploy.stage import EDGE_REGION, Stage
from arcade_ops.failure import Failure
from arcade_ops.toolchain.website import caching

INDEX = "index.html"
HISTORY = "site-releases.json"
KEPT_RELEASES = 20
TYPES = {
    ".js": "text/javascript",
    ".woff2": "font/woff2",
    ".woff": "font/woff",
    ".webmanifest": "application/manifest+json",
}


def publish(stage: Stage, site: Path) -> None:
    """Upload the site, with the index last, since it names the other files. Delete nothing."""
    upload = _uploader(stage)
    files = [str(f.relative_to(site)) for f in site.rglob("*") if f.is_file() and f.name[0] != "."]
    for name in sorted(set(files) - {INDEX}, key=lambda name: not name.startswith("assets/")):
        upload(name, (site / name).read_bytes())
    index, releases = (site / INDEX).read_text(), _releases(stage)
    upload(INDEX, index.encode())
    if releases[-1:] != [index]:
        stage.keep(HISTORY, json.dumps([*releases, index][-KEPT_RELEASES:]).encode())


def roll_back(stage: Stage) -> None:
    releases = _releases(stage)[:-1]
    if not releases:
        raise Failure("There is no earlier release of the site to go back to.")
    restore(stage, releases[-1])


def restore(stage: Stage, index: str) -> None:
    """Serve an earlier index again, and forget those that came after it."""
    releases = _releases(stage)
    while releases and releases.pop() != index:
        pass
    _uploader(stage)(INDEX, index.encode())
    stage.keep(HISTORY, json.dumps([*releases, index]).encode())


def live_index(stage: Stage) -> str | None:
    return next(reversed(_releases(stage)), None)


def _releases(stage: Stage) -> list[str]:
    return list(json.loads(stage.recall(HISTORY) or "[]"))


def _uploader(stage: Stage) -> Callable[[str, bytes], None]:
    s3, bucket = stage.client("s3", EDGE_REGION), stage.edge.outputs().get("SiteBucket")
    if not bucket:
        raise Failure(f"Stage {stage.name} has no site yet. Run a whole `arcade deploy`.")

    def upload(name: str, data: bytes) -> None:
        kind = TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
        s3.put_object(
            Bucket=bucket,
            Key=name,
            Body=data,
            ContentType=kind or "application/octet-stream",
            CacheControl=caching(name),
        )

    return upload
