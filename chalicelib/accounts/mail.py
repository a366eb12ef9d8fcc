"""Sending plain-text mail through SES."""

import re

from chalicelib import aws, logs, settings
from chalicelib.problems import Problem, invalid

ADDRESS = re.compile(r"[a-z0-9!#$%&'*+/=?^_`{|}~.-]{1,64}@([a-z0-9-]+\.)+[a-z0-9-]{2,}")
MAX_ADDRESS = 254


def checked_address(given: str) -> str:
    """In lower case, and with its domain in the ASCII form that SES requires."""
    local, _, domain = given.strip().lower()[: MAX_ADDRESS + 1].rpartition("@")
    try:
        address = f"{local}@{domain.encode('idna').decode()}"
    except UnicodeError:
        address = ""
    if len(address) > MAX_ADDRESS or not ADDRESS.fullmatch(address):
        raise invalid("email", "That is not an e-mail address.")
    return address


def site_origin() -> str:
    """For links. Never the Host header, which the caller chooses."""
    now = settings.current()
    if not (now.mail_from and now.public_origin):
        raise Problem(409, "mail_off", "This arcade is not set up to send mail.")
    return now.public_origin


def send(to: str, subject: str, text: str) -> None:
    from botocore.exceptions import BotoCoreError, ClientError

    content = {"Subject": {"Data": subject}, "Body": {"Text": {"Data": text, "Charset": "UTF-8"}}}
    try:
        aws.client("sesv2").send_email(
            FromEmailAddress=settings.current().mail_from,
            Destination={"ToAddresses": [to]},
            Content={"Simple": content},
        )
    except (BotoCoreError, ClientError) as error:
        logs.note(level="error", cause=repr(error))
        raise Problem(503, "mail_failed", "The mail could not be sent. Try again later.") from error
