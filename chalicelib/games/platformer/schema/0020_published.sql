-- The fastest clear of the last content of a draft that its author has cleared.
CREATE TABLE platformer_proofs (
    draft_id CHAR(16) PRIMARY KEY,
    item CHAR(16) NOT NULL,
    seed INT UNSIGNED NOT NULL,
    rules_version INT NOT NULL,
    ticks INT NOT NULL,
    score INT NOT NULL,
    inputs JSON NOT NULL,
    fingerprint CHAR(32),
    -- The stage that this content has been published as. It may have been withdrawn since.
    published_as CHAR(16),
    FOREIGN KEY (draft_id) REFERENCES platformer_drafts (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

-- What a stage has besides its creation: its code, and the clear that is its author's ghost.
CREATE TABLE platformer_published (
    id CHAR(16) PRIMARY KEY,
    -- Null for the arcade's own.
    player_id VARCHAR(32),
    code CHAR(8) NOT NULL UNIQUE,
    seed INT UNSIGNED NOT NULL,
    rules_version INT NOT NULL,
    ticks INT NOT NULL,
    score INT NOT NULL,
    inputs JSON NOT NULL,
    FOREIGN KEY (id) REFERENCES creations (id) ON DELETE CASCADE,
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

-- Who first cleared a stage by each path. A deleted player's paths stay, as nobody's.
CREATE TABLE platformer_fingerprints (
    fingerprint CHAR(32) NOT NULL,
    stage_id CHAR(16) NOT NULL,
    player_id VARCHAR(32),
    PRIMARY KEY (fingerprint, stage_id),
    FOREIGN KEY (stage_id) REFERENCES platformer_published (id) ON DELETE CASCADE,
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE SET NULL
) COLLATE utf8mb4_0900_bin;

-- Lives lost, counted by tile, so a stage has no more rows here than it has tiles.
CREATE TABLE platformer_falls (
    stage_id CHAR(16) NOT NULL,
    x SMALLINT NOT NULL,
    y TINYINT NOT NULL,
    lives INT NOT NULL,
    PRIMARY KEY (stage_id, x, y),
    FOREIGN KEY (stage_id) REFERENCES platformer_published (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;
