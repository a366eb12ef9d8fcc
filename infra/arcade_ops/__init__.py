"""The `arcade` command: running, checking, deploying and measuring. None of it is deployed."""
