-- Each day's challenge is ranked as one period of the board "daily-<game>".
INSERT IGNORE INTO board_entries (board, period, player_id, tenths, achieved_at, run_id)
SELECT CONCAT('daily-', tries.game), CAST(day AS CHAR), tries.player_id, tries.score * 10,
       achieved_at, run_id
FROM daily_tries AS tries JOIN results USING (run_id) JOIN players ON players.id = tries.player_id
WHERE tries.score > 0 AND NOT banned;

-- As boards/bands.py counts them: ten tiers of four bits, and one band for everyone.
INSERT IGNORE INTO board_bands (board, period, band, entries)
WITH RECURSIVE tiers (tier) AS (SELECT 0 UNION ALL SELECT tier + 1 FROM tiers WHERE tier < 10)
SELECT board, period, tier << 40 | tenths >> 4 * tier AS band, COUNT(*)
FROM board_entries CROSS JOIN tiers WHERE board LIKE 'daily-%' GROUP BY board, period, band;
