-- Boards that are made at run time. Those that a game declares in its code have no rows.
CREATE TABLE boards (
    id VARCHAR(48) PRIMARY KEY,
    title VARCHAR(120) NOT NULL,
    game VARCHAR(32) NOT NULL,
    watchable BOOLEAN NOT NULL,
    lowest_first BOOLEAN NOT NULL,
    ranked_by VARCHAR(32)
) COLLATE utf8mb4_0900_bin;

CREATE TABLE board_variants (
    game VARCHAR(32) NOT NULL,
    variant VARCHAR(32) NOT NULL,
    board VARCHAR(48) NOT NULL,
    PRIMARY KEY (game, variant, board),
    FOREIGN KEY (board) REFERENCES boards (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

-- A name in an address, which wins over an id. Those with a position are the arcade's own.
CREATE TABLE board_names (
    name VARCHAR(48) PRIMARY KEY,
    board VARCHAR(48) NOT NULL,
    position INT,
    INDEX listed (position),
    FOREIGN KEY (board) REFERENCES boards (id) ON DELETE CASCADE
) COLLATE utf8mb4_0900_bin;

-- So that the sweep finds past days and weeks without visiting every board.
CREATE INDEX by_period ON board_entries (period);
CREATE INDEX by_period ON board_bands (period);
