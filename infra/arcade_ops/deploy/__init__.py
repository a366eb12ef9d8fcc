"""`arcade deploy` and `destroy`, and reaching a deployment for `seed` and `admin`."""
