"""What CyberTyper gives a club: contests, races in heats, and its members' progress."""
