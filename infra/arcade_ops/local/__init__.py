"""Running the whole arcade on one machine, with stand-ins for AWS and Google."""
