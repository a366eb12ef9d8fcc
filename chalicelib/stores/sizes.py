"""The bytes that each database holds."""

from chalicelib.stores import mongo, mysql


def of_mysql() -> int:
    """Return MySQL's estimate for its tables and indexes, which it renews once a day."""
    (size,) = mysql.column(
        """SELECT SUM(data_length + index_length) FROM information_schema.tables
           WHERE table_schema = DATABASE()"""
    )
    return int(size)


def of_mongodb() -> int:
    """Return the size of the documents, before compression."""
    with mongo.database() as database:
        return int(database.command("dbStats")["dataSize"])
