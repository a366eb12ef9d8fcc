"""MySQL and MongoDB connections, transactions and migrations."""
