-- An entry in a chase has no tries: see runs/contest_scores.py.
ALTER TABLE contest_entries
    ADD COLUMN entered_at DATETIME(6),
    -- A digest of the id that entered, which may be a guest's.
    ADD COLUMN entered_by CHAR(16),
    -- When that guest logged in to an account.
    ADD COLUMN merged_at DATETIME(6),
    -- When to ask its game again what was earned in the player's absence. Null once it is final.
    ADD COLUMN count_at DATETIME(6);
