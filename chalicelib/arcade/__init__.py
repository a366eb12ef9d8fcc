"""What an owner has made of the arcade: its name and look, and what is on."""
