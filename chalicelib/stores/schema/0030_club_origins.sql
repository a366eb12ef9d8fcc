-- The club that a player's account was made through: see clubs/login_codes.py. It outlasts their
-- leaving and joining again, and so takes over from club_members.made_here.
CREATE TABLE club_origins (
    player_id VARCHAR(32) PRIMARY KEY,
    club_id CHAR(16) NOT NULL,
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE,
    FOREIGN KEY (club_id) REFERENCES clubs (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

INSERT IGNORE INTO club_origins (player_id, club_id)
SELECT player_id, club_id FROM club_members WHERE made_here;
