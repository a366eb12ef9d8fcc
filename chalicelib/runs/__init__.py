"""What every game shares about a run: its ticket, its result and its replay."""
