-- It has one row, and none until an owner changes something.
CREATE TABLE arcade_settings (
    id TINYINT PRIMARY KEY,
    -- See arcade/models.py.
    document JSON NOT NULL,
    -- In base 64.
    logo_file MEDIUMTEXT
) COLLATE utf8mb4_0900_bin;
