"""The rules of a realm. Times are milliseconds, coins are tenths, and chances are in 10,000."""
