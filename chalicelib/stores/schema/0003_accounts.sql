-- A guest is a player without an account, and may have a House too.
ALTER TABLE players ADD COLUMN house VARCHAR(16);
ALTER TABLE players ADD COLUMN guest BOOLEAN NOT NULL DEFAULT TRUE;
CREATE INDEX by_idleness ON players (guest, last_seen_at);

CREATE TABLE accounts (
    player_id VARCHAR(32) PRIMARY KEY,
    nickname VARCHAR(12) COLLATE utf8mb4_0900_as_ci NOT NULL,
    -- What the nickname looks like, for refusing typed names that would pass for it.
    outline VARCHAR(24) NOT NULL,
    -- Lower case. Null once a Google sign-up has proved that the address is someone else's.
    email VARCHAR(254),
    email_verified BOOLEAN NOT NULL,
    password_hash VARCHAR(255),
    google_sub VARCHAR(255),
    signup_key CHAR(64),
    signed_up_at DATETIME(6) NOT NULL,
    UNIQUE INDEX nickname (nickname),
    UNIQUE INDEX email (email),
    UNIQUE INDEX google_sub (google_sub),
    INDEX by_outline (outline),
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

CREATE TABLE mailed_links (
    token_hash CHAR(64) PRIMARY KEY,
    player_id VARCHAR(32) NOT NULL,
    purpose VARCHAR(16) NOT NULL,
    email VARCHAR(254) NOT NULL,
    expires_at DATETIME(6) NOT NULL,
    INDEX by_expiry (expires_at),
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

-- Players who are gone from MySQL, and whose documents MongoDB may still hold.
CREATE TABLE deletions (
    player_id VARCHAR(32) PRIMARY KEY,
    requested_at DATETIME(6) NOT NULL
) COLLATE utf8mb4_0900_bin;
