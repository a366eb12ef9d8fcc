CREATE TABLE contests (
    id CHAR(16) PRIMARY KEY,
    club_id CHAR(16) NOT NULL,
    title VARCHAR(60) NOT NULL,
    kind VARCHAR(80) NOT NULL,
    -- What its game settled on when it was made: see clubs/contests/kinds.py.
    terms JSON NOT NULL,
    measure JSON NOT NULL,
    secret CHAR(32) NOT NULL,
    tries INT,
    -- The first round, by the clocks of `zone`.
    local_starts CHAR(16) NOT NULL,
    local_ends CHAR(16) NOT NULL,
    zone VARCHAR(64) NOT NULL,
    weekly BOOLEAN NOT NULL,
    -- No round goes on after this. It is far off for as long as the contest repeats.
    over_at DATETIME(6) NOT NULL,
    INDEX by_end (club_id, over_at, id),
    FOREIGN KEY (club_id) REFERENCES clubs (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

-- One player's part in one round. From `ends_at` on, only its `player_id` ever changes.
CREATE TABLE contest_entries (
    id CHAR(16) PRIMARY KEY,
    contest_id CHAR(16) NOT NULL,
    round INT NOT NULL,
    player_id VARCHAR(32),
    ends_at DATETIME(6) NOT NULL,
    -- They are in the club, and not banned.
    standing BOOLEAN NOT NULL DEFAULT TRUE,
    tries INT NOT NULL DEFAULT 0,
    -- Of their best try: its score in tenths, negated where the lowest wins.
    merit BIGINT,
    achieved_at DATETIME(6),
    UNIQUE INDEX one_each (contest_id, round, player_id),
    INDEX by_player (player_id, ends_at),
    FOREIGN KEY (contest_id) REFERENCES contests (id) ON DELETE CASCADE,
    FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE SET NULL
) COLLATE utf8mb4_0900_bin;

CREATE TABLE contest_tries (
    run_id VARCHAR(32) PRIMARY KEY,
    entry_id CHAR(16) NOT NULL,
    started_at DATETIME(6) NOT NULL,
    -- Null unless it counts.
    merit BIGINT,
    achieved_at DATETIME(6),
    INDEX by_merit (entry_id, merit DESC, achieved_at),
    FOREIGN KEY (entry_id) REFERENCES contest_entries (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

CREATE TABLE club_calls (
    club_id CHAR(16) PRIMARY KEY,
    id CHAR(16) NOT NULL,
    kind VARCHAR(80) NOT NULL,
    terms JSON NOT NULL,
    ends_at DATETIME(6) NOT NULL,
    FOREIGN KEY (club_id) REFERENCES clubs (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;
