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

-- A name that has been reported. Its `kind` says which one of the four ids it has.
CREATE TABLE reported_names (
    id CHAR(16) PRIMARY KEY,
    number BIGINT NOT NULL AUTO_INCREMENT UNIQUE,
    kind VARCHAR(16) NOT NULL,
    account_id VARCHAR(32) UNIQUE,
    club_id CHAR(16) UNIQUE,
    member_id CHAR(16) UNIQUE,
    run_id VARCHAR(32) UNIQUE,
    open_reports INT NOT NULL DEFAULT 0,
    -- While it is hidden: what it was, the neutral name that was put in its place, why and when.
    hidden_name VARCHAR(40),
    stand_in VARCHAR(40),
    hidden_because VARCHAR(200),
    hidden_at_ms BIGINT NOT NULL DEFAULT 0,
    INDEX by_reports (open_reports, number DESC),
    INDEX by_hiding (hidden_at_ms, number DESC),
    FOREIGN KEY (account_id) REFERENCES accounts (player_id) ON DELETE CASCADE,
    FOREIGN KEY (club_id) REFERENCES clubs (id) ON DELETE CASCADE,
    FOREIGN KEY (member_id) REFERENCES club_members (id) ON DELETE CASCADE,
    FOREIGN KEY (run_id) REFERENCES results (run_id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

CREATE TABLE name_reports (
    reported_id CHAR(16) NOT NULL,
    player_id VARCHAR(32) NOT NULL,
    -- As the player saw it. They can report it again only once it has changed.
    name VARCHAR(40) NOT NULL,
    reason VARCHAR(16) NOT NULL,
    reported_at DATETIME(6) NOT NULL,
    settled BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (reported_id, player_id),
    INDEX still_open (reported_id, settled, reported_at),
    FOREIGN KEY (reported_id) REFERENCES reported_names (id) ON DELETE CASCADE,
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

CREATE INDEX still_open ON creation_reports (creation_id, settled, reported_at);

ALTER TABLE creations ADD COLUMN hidden_at_ms BIGINT NOT NULL DEFAULT 0;
CREATE INDEX by_hiding ON creations (hidden_at_ms, number DESC);
UPDATE creations SET hidden_at_ms = 1 WHERE hidden_because IS NOT NULL AND hidden_at_ms = 0;

ALTER TABLE clubs ADD COLUMN hidden BOOLEAN NOT NULL DEFAULT FALSE;

CREATE INDEX by_status_and_time ON results (status, achieved_at);
