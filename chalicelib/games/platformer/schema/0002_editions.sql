-- The layouts that each stage has had, numbered in the order in which they were loaded.
CREATE TABLE platformer_editions (
    stage VARCHAR(8) NOT NULL,
    layout CHAR(16) NOT NULL,
    edition INT NOT NULL,
    PRIMARY KEY (stage, layout),
    UNIQUE INDEX in_order (stage, edition)
) COLLATE utf8mb4_0900_bin;
