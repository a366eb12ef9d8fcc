CREATE TABLE notices (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    player_id VARCHAR(32) NOT NULL,
    -- What it concerns, so that later news of the same thing can take its place.
    about VARCHAR(64),
    text VARCHAR(500) NOT NULL,
    reason VARCHAR(500),
    told_at DATETIME(6) NOT NULL,
    INDEX by_player (player_id, id),
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;
