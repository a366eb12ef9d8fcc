"""A club's contests, and calling it to a race. Games say what these can be, in `kinds`."""
