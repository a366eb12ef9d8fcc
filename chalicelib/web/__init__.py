"""Request parsing, errors, rate limits, logging and OpenAPI, done once around every route."""
