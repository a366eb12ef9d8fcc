"""AWS clients, with deadlines that fit in a request. boto3 is imported on first use."""

import threading
from functools import cache
from typing import Any

_creating = threading.Lock()


@cache
def client(service: str, endpoint: str | None = None) -> Any:
    import boto3
    from botocore.config import Config

    config = Config(connect_timeout=2, read_timeout=3, retries={"total_max_attempts": 2})
    with _creating:  # boto3's default session is not safe in threads
        return boto3.client(service, config=config, endpoint_url=endpoint)  # type: ignore[call-overload]
