"""The operator's side of backups and content: reading and writing their files."""
