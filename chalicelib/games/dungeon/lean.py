"""Telling a run by how it differs from the run that the caller has. `api.ts` merges it."""

from typing import Any


def changes(before: Any, after: Any, *, by_index: bool) -> Any:
    """Return `after` without what `before` has.

    An object keeps the fields that differ. With `by_index`, an object that a list held before
    becomes its index there, which is unambiguous since no list field of a run holds numbers.
    """
    if isinstance(before, dict) and isinstance(after, dict):
        return {
            name: changes(before.get(name), value, by_index=by_index)
            for name, value in after.items()
            if name not in before or before[name] != value
        }
    if by_index and isinstance(before, list) and isinstance(after, list):
        return [
            before.index(each) if isinstance(each, dict) and each in before else each
            for each in after
        ]
    return after
