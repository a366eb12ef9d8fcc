-- The arcade's own creations have no author.
ALTER TABLE creations MODIFY author_id VARCHAR(32) NULL;

-- These columns are invisible, so that a backup's SELECT * leaves them out.
ALTER TABLE creations ADD COLUMN difficulty VARCHAR(8) AS (CASE
    WHEN plays < 5 THEN NULL
    WHEN clears * 100 >= plays * 60 THEN 'easy'
    WHEN clears * 100 >= plays * 30 THEN 'normal'
    WHEN clears * 100 >= plays * 10 THEN 'hard'
    ELSE 'expert' END) VIRTUAL INVISIBLE;

-- The title from each of its first four words on, compared without case or accents.
ALTER TABLE creations
    ADD COLUMN from_word_1 VARCHAR(40) COLLATE utf8mb4_0900_ai_ci AS (title) VIRTUAL INVISIBLE,
    ADD COLUMN from_word_2 VARCHAR(40) COLLATE utf8mb4_0900_ai_ci
        AS (SUBSTRING(title, CHAR_LENGTH(SUBSTRING_INDEX(title, ' ', 1)) + 2)) VIRTUAL INVISIBLE,
    ADD COLUMN from_word_3 VARCHAR(40) COLLATE utf8mb4_0900_ai_ci
        AS (SUBSTRING(title, CHAR_LENGTH(SUBSTRING_INDEX(title, ' ', 2)) + 2)) VIRTUAL INVISIBLE,
    ADD COLUMN from_word_4 VARCHAR(40) COLLATE utf8mb4_0900_ai_ci
        AS (SUBSTRING(title, CHAR_LENGTH(SUBSTRING_INDEX(title, ' ', 3)) + 2)) VIRTUAL INVISIBLE;

ALTER TABLE creations
    ADD INDEX by_difficulty_number (listed_as, difficulty, number),
    ADD INDEX by_difficulty_plays (listed_as, difficulty, plays, number),
    ADD INDEX by_difficulty_favourites (listed_as, difficulty, favourites, number),
    ADD INDEX by_word_1 (listed_as, from_word_1, number),
    ADD INDEX by_word_2 (listed_as, from_word_2, number),
    ADD INDEX by_word_3 (listed_as, from_word_3, number),
    ADD INDEX by_word_4 (listed_as, from_word_4, number);
