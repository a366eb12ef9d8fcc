CREATE TABLE creations (
    id CHAR(16) PRIMARY KEY,
    -- The order in which they were made, which also breaks ties in a listing.
    number BIGINT NOT NULL AUTO_INCREMENT UNIQUE,
    kind VARCHAR(32) NOT NULL,
    author_id VARCHAR(32) NOT NULL,
    title VARCHAR(40) NOT NULL,
    item VARCHAR(64) NOT NULL,
    document MEDIUMTEXT,
    details JSON NOT NULL,
    created_at DATETIME(6) NOT NULL,
    listed BOOLEAN NOT NULL DEFAULT FALSE,
    hidden_because VARCHAR(200),
    -- A copy of players.banned, so that a listing never has to step over rows.
    author_banned BOOLEAN NOT NULL DEFAULT FALSE,
    plays INT NOT NULL DEFAULT 0,
    clears INT NOT NULL DEFAULT 0,
    favourites INT NOT NULL DEFAULT 0,
    open_reports INT NOT NULL DEFAULT 0,
    -- Invisible, so that a backup's SELECT * leaves out what a restore could not insert.
    listed_as VARCHAR(32)
        AS (IF(listed AND hidden_because IS NULL AND NOT author_banned, kind, NULL)) STORED INVISIBLE,
    INDEX by_number (listed_as, number),
    INDEX by_plays (listed_as, plays, number),
    INDEX by_favourites (listed_as, favourites, number),
    INDEX by_author (author_id, number),
    INDEX by_item (kind, item),
    INDEX by_reports (open_reports, number DESC),
    FOREIGN KEY (author_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

CREATE TABLE creation_plays (
    run_id VARCHAR(32) PRIMARY KEY,
    creation_id CHAR(16) NOT NULL,
    player_id VARCHAR(32) NOT NULL,
    cleared BOOLEAN NOT NULL DEFAULT FALSE,
    FOREIGN KEY (creation_id) REFERENCES creations (id) ON DELETE CASCADE,
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

CREATE TABLE creation_favourites (
    number BIGINT AUTO_INCREMENT PRIMARY KEY,
    creation_id CHAR(16) NOT NULL,
    player_id VARCHAR(32) NOT NULL,
    UNIQUE INDEX one_each (creation_id, player_id),
    INDEX by_player (player_id, number),
    FOREIGN KEY (creation_id) REFERENCES creations (id) ON DELETE CASCADE,
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

CREATE TABLE creation_reports (
    creation_id CHAR(16) NOT NULL,
    player_id VARCHAR(32) NOT NULL,
    reason VARCHAR(16) NOT NULL,
    reported_at DATETIME(6) NOT NULL,
    -- A settled report stays, so that its player cannot make it again.
    settled BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (creation_id, player_id),
    FOREIGN KEY (creation_id) REFERENCES creations (id) ON DELETE CASCADE,
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

-- Creations that are gone, and whose game has yet to drop what it keeps for them.
CREATE TABLE creation_deletions (
    id CHAR(16) PRIMARY KEY,
    kind VARCHAR(32) NOT NULL,
    item VARCHAR(64) NOT NULL
) COLLATE utf8mb4_0900_bin;

-- Writes that came with an Idempotency-Key: see web/idempotency.py.
CREATE TABLE keyed_writes (
    digest CHAR(64) PRIMARY KEY,
    player_id VARCHAR(32),
    started_at DATETIME(6) NOT NULL,
    finished BOOLEAN NOT NULL DEFAULT FALSE,
    outcome MEDIUMTEXT,
    INDEX by_age (started_at),
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;
