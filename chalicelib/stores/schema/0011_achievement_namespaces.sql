-- Room for the game's id before the achievement's.
ALTER TABLE achievements MODIFY id VARCHAR(96) NOT NULL;
