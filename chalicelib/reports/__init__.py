"""Reports of names: nicknames, clubs, their members, and names typed for a ranking."""
