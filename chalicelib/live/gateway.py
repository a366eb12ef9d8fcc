"""Reaching a socket through API Gateway. The local front door puts its own `sender` here."""

import os
from typing import Protocol

from chalicelib import logs, settings
from chalicelib.live.connections import Connection
from chalicelib.stores import aws


class Sender(Protocol):
    def send(self, connection: Connection, text: str) -> bool:
        """Send the text, and return False if the socket has gone."""

    def close(self, connection: Connection) -> None: ...


class ApiGateway:
    """A socket is never worth failing a request for, so other errors are only logged."""

    def send(self, connection: Connection, text: str) -> bool:
        try:
            aws.client("apigatewaymanagementapi", _endpoint(connection)).post_to_connection(
                ConnectionId=connection.id, Data=text.encode()
            )
        except Exception as error:
            logs.note(unsent=type(error).__name__)
            return type(error).__name__ != "GoneException"
        return True

    def close(self, connection: Connection) -> None:
        try:
            aws.client("apigatewaymanagementapi", _endpoint(connection)).delete_connection(
                ConnectionId=connection.id
            )
        except Exception as error:
            logs.note(unclosed=type(error).__name__)


def _endpoint(connection: Connection) -> str:
    if not settings.current().deployed:  # a socket of some other process that shares the database
        raise ConnectionError
    return os.environ.get("AWS_ENDPOINT_URL") or connection.endpoint


sender: Sender = ApiGateway()
