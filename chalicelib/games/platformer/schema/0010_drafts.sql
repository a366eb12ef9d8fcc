CREATE TABLE platformer_drafts (
    id CHAR(16) PRIMARY KEY,
    player_id VARCHAR(32) NOT NULL,
    revision INT NOT NULL,
    text TEXT NOT NULL,
    -- What the text holds, so that no read has to parse it.
    drawing JSON NOT NULL,
    saved_at DATETIME(6) NOT NULL,
    INDEX by_player (player_id, saved_at),
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;
