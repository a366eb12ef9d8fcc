-- See totals/. `game` and `stop` are empty for a figure that has none.
CREATE TABLE daily_totals (
    day DATE NOT NULL,
    figure VARCHAR(16) NOT NULL,
    game VARCHAR(32) NOT NULL,
    stop VARCHAR(64) NOT NULL,
    amount BIGINT NOT NULL,
    PRIMARY KEY (day, figure, game, stop)
) COLLATE utf8mb4_0900_bin;

-- One row, which whoever adds to the totals locks.
CREATE TABLE totals_progress (
    id TINYINT PRIMARY KEY,
    caught_up_at DATETIME(6),
    behind BOOLEAN NOT NULL DEFAULT FALSE
) COLLATE utf8mb4_0900_bin;

-- How each job fared in the latest sweep.
CREATE TABLE sweep_jobs (
    name VARCHAR(100) PRIMARY KEY,
    ran_at DATETIME(6) NOT NULL,
    ms INT NOT NULL,
    done BIGINT NOT NULL,
    failure VARCHAR(100),
    last_failed_at DATETIME(6)
) COLLATE utf8mb4_0900_bin;

-- Each row of the record says what it has added to the totals. Any release writes a new row as
-- having added nothing, which is also how all of history starts.
ALTER TABLE accounts ADD COLUMN totalled BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX untotalled ON accounts (totalled);

-- 0, 1 or 7 days after the player's first, or -1 for any other day.
ALTER TABLE play_days ADD COLUMN totalled_as TINYINT;
CREATE INDEX by_totalled ON play_days (totalled_as);

ALTER TABLE results ADD COLUMN totalled_score DECIMAL(12, 1);
ALTER TABLE results ADD COLUMN totalled_seconds INT NOT NULL DEFAULT 0;
-- These two are set only on a player's latest result in a game.
ALTER TABLE results ADD COLUMN totalled_stop VARCHAR(64);
ALTER TABLE results ADD COLUMN totalled_stop_at DATETIME(6);
-- Invisible, so that a backup's SELECT * leaves it out.
ALTER TABLE results ADD COLUMN totalled BOOLEAN AS (totalled_score <=> score) VIRTUAL INVISIBLE;
CREATE INDEX untotalled ON results (totalled);
CREATE INDEX by_stop ON results (player_id, game, totalled_stop_at);
