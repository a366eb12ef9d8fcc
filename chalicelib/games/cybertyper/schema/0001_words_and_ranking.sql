-- Positions run from 0 without gaps, so that drawing a word is a primary-key lookup.
CREATE TABLE cybertyper_words (
    version CHAR(16) NOT NULL,
    level TINYINT NOT NULL,
    position INT NOT NULL,
    text VARCHAR(32) NOT NULL,
    points INT NOT NULL,
    PRIMARY KEY (version, level, position)
) COLLATE utf8mb4_0900_bin;

-- A verified row is a copy from the results table, and goes when its result does.
CREATE TABLE cybertyper_ranking (
    serial BIGINT AUTO_INCREMENT PRIMARY KEY,
    id VARCHAR(32) NOT NULL,
    run_id VARCHAR(32),
    verified BOOLEAN NOT NULL,
    mode VARCHAR(16) NOT NULL,
    level TINYINT,
    player_name VARCHAR(20) NOT NULL,
    score DECIMAL(12, 1) NOT NULL,
    max_combo INT NOT NULL,
    achieved_at DATETIME(6) NOT NULL,
    UNIQUE INDEX by_id (id),
    INDEX best (mode, score DESC, achieved_at),
    INDEX best_verified (mode, verified, score DESC, achieved_at),
    FOREIGN KEY (run_id) REFERENCES results (run_id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;
