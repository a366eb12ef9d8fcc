"""Players, and how a request proves to be one."""
