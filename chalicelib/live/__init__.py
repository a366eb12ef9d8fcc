"""WebSocket rooms. A socket only says that something changed; the facts are read over HTTP."""
