-- The hall has a few places, so two owners at once cannot overfill it.
CREATE TABLE featured_creations (
    place TINYINT PRIMARY KEY,
    creation_id CHAR(16) NOT NULL UNIQUE,
    featured_at DATETIME(6) NOT NULL,
    FOREIGN KEY (creation_id) REFERENCES creations (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

-- Each change to a row of `content`.
CREATE TABLE content_history (
    number BIGINT AUTO_INCREMENT PRIMARY KEY,
    kind VARCHAR(32) NOT NULL,
    version CHAR(16) NOT NULL,
    -- The version that going back from this one leads to.
    previous CHAR(16),
    summary VARCHAR(255) NOT NULL DEFAULT '',
    source VARCHAR(16) NOT NULL,
    in_console BOOLEAN NOT NULL DEFAULT FALSE,
    owner_id VARCHAR(32),
    loaded_at DATETIME(6) NOT NULL,
    INDEX by_kind (kind, number),
    INDEX by_version (kind, version, number),
    FOREIGN KEY (owner_id) REFERENCES players (id) ON DELETE SET NULL
) COLLATE utf8mb4_0900_bin;

INSERT IGNORE INTO content_history (kind, version, source, loaded_at)
SELECT kind, version, IF(from_seed_folder, 'seed_folder', 'files'), loaded_at FROM content
WHERE kind NOT IN (SELECT kind FROM content_history);

-- The seed folder as it was last deployed or served, since Lambda's package does not have it.
CREATE TABLE seed_folder (
    kind VARCHAR(32) PRIMARY KEY,
    version CHAR(16) NOT NULL,
    files LONGTEXT NOT NULL
) COLLATE utf8mb4_0900_bin;
