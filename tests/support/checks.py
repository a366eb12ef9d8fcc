import threading
import time
from concurrent.futures import ThreadPoolExecutor


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def problem(response, status, code, field=None):
    document = ok(response, status)
    assert response.headers["content-type"] == "application/problem+json"
    assert (document["status"], document["code"]) == (status, code)
    assert field in (None, document.get("field")), document
    assert "Traceback" not in response.text
    return document["detail"]


def at_once(work, items):
    items = list(items)
    gate = threading.Barrier(len(items))

    def after_gate(item):
        gate.wait()
        return work(item)

    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(after_gate, items))


def eventually(attempt, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := attempt()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return result
