"""Google's public keys, kept for as long as their reply's headers say."""

import re
import threading
from datetime import UTC, datetime, timedelta

import msgspec

from chalicelib import clock, logs
from chalicelib.problems import Problem

DEADLINE_S = 3
# A token that names an unknown key may mean a rotation, but anyone can write one.
EARLY_FETCH_GAP = timedelta(minutes=1)
RETRY_GAP = timedelta(seconds=5)
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


class KeyCache:
    def __init__(self, url: str) -> None:
        self._url = url
        self._lock = threading.Lock()
        self._keys: dict[str, str] = {}
        self._fresh_until = self._failed_at = self._fetched_early_at = LONG_AGO

    def key(self, key_id: str) -> str | None:
        """Return the PEM text of the key, or None if Google has no such key."""
        with self._lock:
            now = clock.now()
            if now >= self._fresh_until:
                if now < self._failed_at + RETRY_GAP or not self._fetch(now):
                    detail = "Google's keys could not be fetched. Try again in a moment."
                    raise Problem(503, "google_unavailable", detail, retry_after=5)
            elif key_id not in self._keys and now >= self._fetched_early_at + EARLY_FETCH_GAP:
                self._fetched_early_at = now
                self._fetch(now)
            return self._keys.get(key_id)

    def _fetch(self, now: datetime) -> bool:
        import http.client
        import urllib.request

        proxies = {key: url for key, url in urllib.request.getproxies().items() if key == "https"}
        opener = urllib.request.build_opener(urllib.request.ProxyHandler(proxies))
        try:
            with opener.open(self._url, timeout=DEADLINE_S) as reply:
                self._keys = msgspec.json.decode(reply.read(), type=dict[str, str])
        except (OSError, http.client.HTTPException, msgspec.DecodeError) as error:
            logs.note(cause=repr(error))
            self._failed_at = now
            return False
        max_age = re.search(r"\bmax-age=(\d+)", reply.headers.get("Cache-Control", ""))
        age = re.fullmatch(r"\d+", reply.headers.get("Age", ""))
        left = timedelta(seconds=(int(max_age[1]) if max_age else 0) - (int(age[0]) if age else 0))
        self._fresh_until = now + max(left, RETRY_GAP)
        return True
