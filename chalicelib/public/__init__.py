"""What is public about play: profiles, and the daily challenges."""
