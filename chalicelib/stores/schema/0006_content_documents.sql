CREATE TABLE content_documents (
    kind VARCHAR(32) NOT NULL,
    version CHAR(16) NOT NULL,
    body MEDIUMTEXT NOT NULL,
    PRIMARY KEY (kind, version)
) COLLATE utf8mb4_0900_bin;
