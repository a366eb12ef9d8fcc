"""`arcade new-game`: a small game, written from the files in `template/`."""
