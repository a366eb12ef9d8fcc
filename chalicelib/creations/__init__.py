"""What players make: authors, links, listings, counts and reports. It knows no game."""
