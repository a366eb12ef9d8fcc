CREATE TABLE clubs (
    id CHAR(16) PRIMARY KEY,
    name VARCHAR(40) NOT NULL,
    code VARCHAR(12) NOT NULL,
    code_open BOOLEAN NOT NULL DEFAULT TRUE,
    created_at DATETIME(6) NOT NULL,
    UNIQUE INDEX code (code)
) COLLATE utf8mb4_0900_bin;

CREATE TABLE club_members (
    club_id CHAR(16) NOT NULL,
    player_id VARCHAR(32) NOT NULL,
    -- What the club knows them by, so that no reply holds another player's id.
    id CHAR(16) NOT NULL,
    name VARCHAR(20) NOT NULL,
    -- A digest of what the name looks like, so that no two in a club pass for each other.
    look CHAR(32) NOT NULL,
    leader BOOLEAN NOT NULL DEFAULT FALSE,
    -- The player or their account was made through this club: see clubs/login_codes.py.
    made_here BOOLEAN NOT NULL DEFAULT FALSE,
    -- A digest of the request that made the guest, for a repeat whose first reply was lost.
    join_key CHAR(64),
    joined_at DATETIME(6) NOT NULL,
    PRIMARY KEY (club_id, player_id),
    UNIQUE INDEX id (id),
    UNIQUE INDEX look (club_id, look),
    FOREIGN KEY (club_id) REFERENCES clubs (id) ON DELETE CASCADE,
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

CREATE TABLE club_login_codes (
    code_hash CHAR(64) PRIMARY KEY,
    member_id CHAR(16) NOT NULL,
    given_by CHAR(16) NOT NULL,
    expires_at DATETIME(6) NOT NULL,
    -- Null until it is used. Then a digest of that request, which alone may be repeated.
    used_by CHAR(64),
    INDEX by_expiry (expires_at),
    FOREIGN KEY (member_id) REFERENCES club_members (id) ON DELETE CASCADE,
    FOREIGN KEY (given_by) REFERENCES club_members (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

CREATE TABLE club_shelves (
    club_id CHAR(16) NOT NULL,
    creation_id CHAR(16) NOT NULL,
    added_at DATETIME(6) NOT NULL,
    PRIMARY KEY (club_id, creation_id),
    FOREIGN KEY (club_id) REFERENCES clubs (id) ON DELETE CASCADE,
    FOREIGN KEY (creation_id) REFERENCES creations (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;
