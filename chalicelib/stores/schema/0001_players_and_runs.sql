-- Binary collation throughout: the default one treats case and accents as equal.

CREATE TABLE players (
    id VARCHAR(32) PRIMARY KEY,
    created_at DATETIME(6) NOT NULL,
    last_seen_at DATETIME(6) NOT NULL
) COLLATE utf8mb4_0900_bin;

CREATE TABLE sessions (
    token_hash CHAR(64) PRIMARY KEY,
    player_id VARCHAR(32) NOT NULL,
    expires_at DATETIME(6) NOT NULL,
    INDEX by_expiry (expires_at),
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

CREATE TABLE rate_limits (
    bucket CHAR(32) NOT NULL,
    ends_at DATETIME NOT NULL,
    hits INT UNSIGNED NOT NULL,
    PRIMARY KEY (ends_at, bucket)
) COLLATE utf8mb4_0900_bin;

CREATE TABLE content (
    kind VARCHAR(32) PRIMARY KEY,
    version CHAR(16) NOT NULL,
    from_seed_folder BOOLEAN NOT NULL,
    loaded_at DATETIME(6) NOT NULL
) COLLATE utf8mb4_0900_bin;

CREATE TABLE tickets (
    id VARCHAR(32) PRIMARY KEY,
    player_id VARCHAR(32) NOT NULL,
    game VARCHAR(32) NOT NULL,
    seed INT UNSIGNED NOT NULL,
    rules_version INT NOT NULL,
    content_version CHAR(16) NOT NULL,
    options JSON NOT NULL,
    issued_at DATETIME(6) NOT NULL,
    expires_at DATETIME(6) NOT NULL,
    refusals INT NOT NULL DEFAULT 0,
    INDEX by_expiry (expires_at),
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

CREATE TABLE results (
    run_id VARCHAR(32) PRIMARY KEY,
    player_id VARCHAR(32) NOT NULL,
    game VARCHAR(32) NOT NULL,
    variant VARCHAR(32) NOT NULL,
    score DECIMAL(12, 1) NOT NULL,
    achieved_at DATETIME(6) NOT NULL,
    status VARCHAR(16) NOT NULL,
    rules_version INT NOT NULL,
    content_version CHAR(16) NOT NULL,
    log_digest CHAR(32) NOT NULL,
    summary JSON NOT NULL,
    INDEX by_player (player_id, game, achieved_at),
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;
