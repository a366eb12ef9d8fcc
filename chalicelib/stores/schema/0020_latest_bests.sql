-- So that a club finds each member's latest bests without reading their others.
CREATE INDEX by_time ON bests (player_id, period, achieved_at);
