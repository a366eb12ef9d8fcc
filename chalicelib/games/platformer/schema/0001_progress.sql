CREATE TABLE platformer_progress (
    player_id VARCHAR(32) NOT NULL,
    stage VARCHAR(8) NOT NULL,
    cleared BOOLEAN NOT NULL,
    secret_found BOOLEAN NOT NULL,
    PRIMARY KEY (player_id, stage),
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;
