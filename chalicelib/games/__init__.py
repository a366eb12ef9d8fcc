"""One folder a game. `chalicelib.catalog` lists them."""
