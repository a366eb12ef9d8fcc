-- Sums of a player's results for each UTC day, and for the period 'all': see progress/store.py.
CREATE TABLE cybertyper_tallies (
    player_id VARCHAR(32) NOT NULL,
    period VARCHAR(10) NOT NULL,
    runs INT NOT NULL,
    ticks BIGINT NOT NULL,
    letters BIGINT NOT NULL,
    slips BIGINT NOT NULL,
    timed_runs INT NOT NULL,
    wpm_sum DECIMAL(14, 1) NOT NULL,
    PRIMARY KEY (player_id, period),
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;
