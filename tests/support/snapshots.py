"""All that both databases hold, read and put back without the code that backups use."""

from chalicelib.stores import mongo, mysql, mysql_pool


def take(leaving_out=()):
    """Return the rows of each table, and under "mongo.NAME" the documents of each collection."""
    tables = [table for table in mysql.column("SHOW TABLES") if table not in leaving_out]
    found = {table: list(mysql.tuples(f"SELECT * FROM {table}")) for table in tables}
    with mongo.database() as database:
        names = database.list_collection_names()
        return found | {f"mongo.{name}": list(database[name].find()) for name in names}


def as_text(snapshot):
    return {place: sorted(map(str, held)) for place, held in snapshot.items()}


def put_back(snapshot, leaving_out=()):
    changed = [
        place for place, held in take(leaving_out).items() if held != snapshot.get(place, [])
    ]
    with mysql_pool.connect() as own, own.cursor() as cursor, mongo.database() as database:
        cursor.execute("SET foreign_key_checks = 0")
        for place in changed:
            held, collection = snapshot.get(place), place.partition("mongo.")[2]
            if collection:
                database[collection].delete_many({})
                if held:
                    database[collection].insert_many(held)
                continue
            cursor.execute(f"DELETE FROM {place}")
            if held:
                cursor.executemany(
                    f"INSERT INTO {place} VALUES %s", [([*map(_plain, row)],) for row in held]
                )
        own.commit()


def _plain(value):
    return mysql.as_json(value) if isinstance(value, dict | list) else value
