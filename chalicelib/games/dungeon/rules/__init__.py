"""The rules of a run. All chance comes from its two keys, so the same moves give the same run."""

RULES_VERSION = 1
