"""Accuracy, for a result and for progress alike. The page's twin is in `summary.ts`."""


def share_right(right: int, wrong: int) -> float | None:
    """Return the share of attempts that were right, to four places, or None if there were none."""
    return round(right / (right + wrong), 4) if right + wrong else None
