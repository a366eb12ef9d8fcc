"""A new stage every day, put together from designed pieces."""
