-- As `counted_as`, for what the release that keeps that column does not keep: bests under a board's
-- condition, and a game's own tallies. Each game's migrations, which follow, fill those.
ALTER TABLE results ADD COLUMN tallied_as VARCHAR(32) NOT NULL DEFAULT '';
UPDATE results SET tallied_as = counted_as;
CREATE INDEX untallied ON results
    ((STRCMP(CONCAT(counted_as, tallied_as), CONCAT(status, score, status, score))));
