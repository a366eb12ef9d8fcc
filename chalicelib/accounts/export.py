"""A player's download of all that is held about them."""

import re

import msgspec

from chalicelib.accounts.holdings import Holdings
from chalicelib.problems import invalid

# Lambda's replies end at 6 MB, after the body has been escaped into another layer of JSON.
EXPORT_PART_BYTES = 2 * 1024 * 1024


def part(
    player_id: str, holdings: Holdings, cursor: str | None
) -> tuple[dict[str, list[object]], str | None]:
    """Return one part of the player's records, and the cursor of the next."""
    if not (start := re.fullmatch(r"(\d{1,2})\.(\d{1,9})", cursor or "0.0")):
        raise invalid("cursor", "cursor must be the `next` of an earlier part.")
    records_of: dict[str, list[object]] = {}
    size = 0
    for number, holding in list(enumerate(holdings))[int(start[1]) :]:
        skip = int(start[2]) if number == int(start[1]) else 0
        records = records_of[holding.name] = []
        for record in holding.export(player_id, skip):
            if size > EXPORT_PART_BYTES:
                return records_of, f"{number}.{skip + len(records)}"
            records.append(record)
            size += len(msgspec.json.encode(record))
    return records_of, None
