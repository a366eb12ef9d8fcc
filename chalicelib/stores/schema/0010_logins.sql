-- Guests who are gone from MySQL, and whose documents MongoDB may still hold under their own id.
CREATE TABLE merges (
    guest_id VARCHAR(32) PRIMARY KEY,
    player_id VARCHAR(32) NOT NULL,
    requested_at DATETIME(6) NOT NULL,
    INDEX by_player (player_id)
) COLLATE utf8mb4_0900_bin;

-- Google tokens issued before this are refused, but for the one that made the change.
ALTER TABLE accounts ADD COLUMN password_set_at DATETIME(6);
ALTER TABLE accounts ADD COLUMN spared_token_iat BIGINT;
-- A digest of the idempotency key of the last change of password.
ALTER TABLE accounts ADD COLUMN password_key CHAR(64);
CREATE INDEX by_password_key ON accounts (password_key);
ALTER TABLE accounts ADD COLUMN mail_failed BOOLEAN NOT NULL DEFAULT FALSE;
-- A verified address stays until the link that was mailed to its successor is opened.
ALTER TABLE accounts ADD COLUMN pending_email VARCHAR(254);
