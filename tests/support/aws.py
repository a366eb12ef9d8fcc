"""moto, on loopback, in place of AWS."""

import re

import boto3
import httpx
import pytest
from moto.server import ThreadedMotoServer
from moto.ses.models import ses_backends


@pytest.fixture(scope="session")
def moto_server():
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    yield f"http://127.0.0.1:{server.get_host_and_port()[1]}"
    server.stop()


@pytest.fixture
def moto(moto_server, configure):
    httpx.post(f"{moto_server}/moto-api/reset", trust_env=False).raise_for_status()
    configure(AWS_ENDPOINT_URL=moto_server)
    return moto_server


class Mailbox:
    def to(self, address):
        sent = ses_backends["123456789012"]["us-east-1"].sent_messages
        return [mail.body for mail in sent if mail.destinations["ToAddresses"] == [address]]

    def link(self, address):
        return re.search(r"http\S+", self.to(address)[-1])[0]

    def token(self, address):
        return self.link(address).partition("#")[2]


@pytest.fixture
def mailbox(moto, configure):
    boto3.client("ses").verify_email_identity(EmailAddress="arcade@example.com")
    configure(ARCADE_MAIL_FROM="arcade@example.com")
    return Mailbox()
