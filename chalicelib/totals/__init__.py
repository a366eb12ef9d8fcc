"""Daily totals of play, for the console. A cold start imports none of this."""
