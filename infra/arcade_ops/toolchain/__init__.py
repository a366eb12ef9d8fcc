"""Installing Python, Node, the database servers and browsers, and building with them."""
