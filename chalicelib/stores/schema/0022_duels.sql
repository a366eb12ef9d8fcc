CREATE TABLE duels (
    id CHAR(16) PRIMARY KEY,
    -- The sender, and what they are called for as long as they are a guest.
    player_id VARCHAR(32) NOT NULL,
    name VARCHAR(20),
    game VARCHAR(32) NOT NULL,
    run_id VARCHAR(32) NOT NULL,
    creation_id CHAR(16),
    about VARCHAR(80) NOT NULL,
    measure JSON NOT NULL,
    -- The game's own: seeds and versions, which only it reads.
    setup JSON NOT NULL,
    merit BIGINT NOT NULL,
    mark VARCHAR(60) NOT NULL,
    created_at DATETIME(6) NOT NULL,
    closes_at DATETIME(6) NOT NULL,
    answered_at DATETIME(6),
    seen_at DATETIME(6) NOT NULL,
    -- A reign is one run whose score grows, and so can be sent again.
    UNIQUE INDEX of_run (run_id, merit),
    INDEX by_sender (player_id, closes_at),
    INDEX by_closing (closes_at),
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE,
    FOREIGN KEY (creation_id) REFERENCES creations (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

-- Each friend's best try.
CREATE TABLE duel_answers (
    duel_id CHAR(16) NOT NULL,
    player_id VARCHAR(32) NOT NULL,
    name VARCHAR(20),
    run_id VARCHAR(32),
    merit BIGINT NOT NULL,
    mark VARCHAR(60) NOT NULL,
    tries INT UNSIGNED NOT NULL,
    answered_at DATETIME(6) NOT NULL,
    -- Set for a chase, and cleared once it is won.
    chase_ends_at DATETIME(6),
    PRIMARY KEY (duel_id, player_id),
    INDEX by_merit (duel_id, merit),
    INDEX by_time (duel_id, answered_at),
    INDEX by_player (player_id, answered_at),
    INDEX chases (player_id, chase_ends_at),
    FOREIGN KEY (duel_id) REFERENCES duels (id) ON DELETE CASCADE,
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;
