"""Players' public records."""
