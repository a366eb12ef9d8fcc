CREATE TABLE board_entries (
    board VARCHAR(48) NOT NULL,
    period VARCHAR(12) NOT NULL,
    player_id VARCHAR(32) NOT NULL,
    tenths BIGINT NOT NULL,
    achieved_at DATETIME(6) NOT NULL,
    run_id VARCHAR(32) NOT NULL,
    PRIMARY KEY (board, period, player_id),
    INDEX in_order (board, period, tenths DESC, achieved_at, run_id),
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

-- How many entries lie in each band of scores: see boards/bands.py.
CREATE TABLE board_bands (
    board VARCHAR(48) NOT NULL,
    period VARCHAR(12) NOT NULL,
    band BIGINT NOT NULL,
    entries INT NOT NULL,
    PRIMARY KEY (board, period, band)
) COLLATE utf8mb4_0900_bin;
