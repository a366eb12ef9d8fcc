CREATE TABLE daily_challenges (
    day DATE NOT NULL,
    game VARCHAR(32) NOT NULL,
    secret CHAR(32) NOT NULL,
    content_version CHAR(16) NOT NULL,
    PRIMARY KEY (day, game)
) COLLATE utf8mb4_0900_bin;

CREATE TABLE daily_tries (
    player_id VARCHAR(32) NOT NULL,
    day DATE NOT NULL,
    game VARCHAR(32) NOT NULL,
    run_id VARCHAR(32) NOT NULL UNIQUE,
    score DECIMAL(12, 1) NULL,
    PRIMARY KEY (player_id, day, game),
    INDEX in_order (day, game, score DESC),
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

CREATE TABLE achievements (
    player_id VARCHAR(32) NOT NULL,
    id VARCHAR(48) NOT NULL,
    run_id VARCHAR(32) NOT NULL,
    earned_at DATETIME(6) NOT NULL,
    PRIMARY KEY (player_id, id),
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

CREATE INDEX by_status ON results (status);
