"""What a club's leaders see of each member's typing."""

from collections.abc import Sequence
from datetime import timedelta

from chalicelib import clock
from chalicelib.clubs.columns import Column, Figures, Progress
from chalicelib.games.cybertyper.progress import service as progress
from chalicelib.games.cybertyper.progress import store as progress_store

RECENT_DAYS = 7


def _read(player_ids: Sequence[str]) -> Figures:
    today = clock.now().date()
    days = [(today - timedelta(days=ago)).isoformat() for ago in range(RECENT_DAYS)]
    figures: dict[str, dict[str, float | None]] = {}
    for suffix, periods in (("", [progress_store.ALL]), ("_recent", days)):
        for player_id, tally in progress_store.sums(player_ids, periods).items():
            done = progress.practised(tally)
            figures.setdefault(player_id, {}).update(
                {
                    f"wpm{suffix}": done.wpm,
                    f"accuracy{suffix}": done.accuracy and round(done.accuracy * 100, 1),
                    f"minutes{suffix}": round(done.seconds / 60, 1),
                }
            )
    return figures


PROGRESS = Progress(
    "typing speed, accuracy and time practised",
    [
        Column("wpm", "WPM"),
        Column("accuracy", "Accuracy", "percent"),
        Column("minutes", "Time practised", "minutes"),
        Column("wpm_recent", f"WPM, last {RECENT_DAYS} days"),
        Column("accuracy_recent", f"Accuracy, last {RECENT_DAYS} days", "percent"),
        Column("minutes_recent", f"Time practised, last {RECENT_DAYS} days", "minutes"),
    ],
    _read,
)
