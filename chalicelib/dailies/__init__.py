"""Daily challenges: each day's secret, each account's one try, and the standings."""
