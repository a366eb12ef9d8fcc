"""The console's routes, a file for each page. The first request for one imports them."""
