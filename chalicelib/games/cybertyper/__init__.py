"""CyberTyper 2026, a typing shooter played in the browser and replayed here."""
