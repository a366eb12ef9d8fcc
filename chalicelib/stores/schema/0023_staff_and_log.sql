-- 'owner' or 'moderator'. Null for everyone else.
ALTER TABLE accounts ADD COLUMN role VARCHAR(16);
CREATE INDEX by_role ON accounts (role);
-- When a password or Google last proved who holds this cookie.
ALTER TABLE sessions ADD COLUMN logged_in_at DATETIME(6);

-- Names are joined as it is read, so that a deleted player's is gone from it.
CREATE TABLE audit_log (
    number BIGINT UNSIGNED AUTO_INCREMENT PRIMARY KEY,
    done_at DATETIME(6) NOT NULL,
    actor_id VARCHAR(32),
    -- The user of the machine that ran the command. Null for the console.
    shell_login VARCHAR(64),
    action VARCHAR(32) NOT NULL,
    player_id VARCHAR(32),
    target VARCHAR(64),
    detail VARCHAR(500),
    INDEX by_actor (actor_id, number),
    INDEX by_player (player_id, number),
    FOREIGN KEY (actor_id) REFERENCES players (id) ON DELETE SET NULL,
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE SET NULL
) COLLATE utf8mb4_0900_bin;
