-- These say more of a ban, and count only while `banned` does.
ALTER TABLE players ADD COLUMN ban_reason VARCHAR(200);
ALTER TABLE players ADD COLUMN banned_at DATETIME(6);
ALTER TABLE players ADD COLUMN banned_until DATETIME(6);
UPDATE players SET banned_at = last_seen_at WHERE banned AND banned_at IS NULL;
CREATE INDEX by_ban ON players (banned_at);
CREATE INDEX by_ban_end ON players (banned_until);

-- When the player last changed their nickname themselves.
ALTER TABLE accounts ADD COLUMN renamed_at DATETIME(6);
-- Staff have taken a nickname away, so the names that they type are checked against it.
ALTER TABLE accounts ADD COLUMN lost_a_name BOOLEAN NOT NULL DEFAULT FALSE;

CREATE TABLE former_nicknames (
    nickname VARCHAR(12) COLLATE utf8mb4_0900_as_ci PRIMARY KEY,
    outline VARCHAR(24) NOT NULL,
    player_id VARCHAR(32) NOT NULL,
    given_up_at DATETIME(6) NOT NULL,
    -- Staff found it offensive, so no link follows it and its player cannot have it back.
    taken_away BOOLEAN NOT NULL,
    -- The sweep has been through every copy of it: see accounts/renaming.py.
    settled BOOLEAN NOT NULL DEFAULT FALSE,
    INDEX by_outline (outline),
    INDEX by_player (player_id, given_up_at),
    INDEX unsettled (settled, given_up_at),
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;
