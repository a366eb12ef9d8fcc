"""Sending plain-text mail through SES."""

import os
import re
from collections.abc import Callable

from chalicelib import logs, settings
from chalicelib.problems import Problem, invalid
from chalicelib.stores import aws

ADDRESS = re.compile(r"[a-z0-9!#$%&'*+/=?^_`{|}~.-]{1,64}@([a-z0-9-]+\.)+[a-z0-9-]{2,}")
MAX_ADDRESS = 254
# SES takes a bare address or `Name <address>`, in ASCII.
SENDER = r"[ -;=?-~]*<(?P<named>[!-~]+)>|(?P<bare>[!-~]+)"
API_HANDLER = "app.app"
TURN_OFF = "Put that right, or unset ARCADE_MAIL_FROM to turn mail off."


def check_settings() -> None:
    """Refuse to start with mail that is turned on and cannot work.

    Only the API sends mail. Lambda's other functions are left to start, since an upgrade runs
    through them, and an earlier release did not always tell them the origin.
    """
    is_api = os.environ.get("_HANDLER", API_HANDLER) == API_HANDLER
    if not (is_api and os.environ.get("ARCADE_MAIL_FROM", "").strip()):
        return
    now = settings.read(os.environ)
    check_sender(now.mail_from or "")
    if not now.public_origin:
        raise _no_origin()
    # Lambda always has both. `chalice deploy` loads the app too, with a stage's variables, but
    # the credentials that it finds are not the ones that will send.
    if not (now.deployed or now.origin_digest):
        _check_region_and_credentials()


def check_sender(given: str) -> None:
    sender = re.fullmatch(SENDER, given)
    if not (sender and ADDRESS.fullmatch((sender["named"] or sender["bare"]).lower())):
        raise settings.BadSetting(
            "ARCADE_MAIL_FROM must look like arcade@example.com or Arcade <arcade@example.com>, "
            f"in ASCII, not {given!r}. {TURN_OFF}"
        )


def _no_origin() -> Problem:
    return settings.BadSetting(
        "ARCADE_MAIL_FROM is set but ARCADE_PUBLIC_ORIGIN is not, and the links in mail need the "
        f"site's address, such as https://arcade.example.com. {TURN_OFF}"
    )


def _check_region_and_credentials() -> None:
    import botocore.session
    from botocore.exceptions import BotoCoreError

    session = botocore.session.get_session()
    try:
        if not session.get_config_variable("region"):
            lacking = "there is no AWS region (AWS_DEFAULT_REGION)"
        elif session.get_credentials() is None:
            lacking = "there are no AWS credentials"
        else:
            return
    except BotoCoreError as error:
        lacking = f"AWS's configuration is wrong ({error})"
    raise settings.BadSetting(f"ARCADE_MAIL_FROM is set, but {lacking} for SES. {TURN_OFF}")


def checked_address(given: str) -> str:
    """Return the address in lower case, with its domain in the ASCII form that SES requires."""
    if address := _spelled(given, _idna_2008):
        return address
    raise invalid("email", "That is not an e-mail address.")


def spellings(given: str) -> list[str]:
    """Return each form that this address may be stored in, newest first; none if it is invalid.

    An older form can be another domain, so write only to the address that an account has stored.
    """
    forms = (_spelled(given, _idna_2008), _spelled(given, _idna_2003))
    return list(dict.fromkeys(filter(None, forms)))


def site_origin() -> str:
    """Return the origin for links. It is never the Host header, which the caller chooses."""
    now = settings.current()
    if not now.mail_from:
        raise Problem(409, "mail_off", "This arcade is not set up to send mail.")
    if not now.public_origin:
        raise _no_origin()
    return now.public_origin


def send(to: str, subject: str, text: str) -> None:
    from botocore.exceptions import BotoCoreError, ClientError

    content = {
        "Subject": {"Data": subject, "Charset": "UTF-8"},
        "Body": {"Text": {"Data": text, "Charset": "UTF-8"}},
    }
    now = settings.current()
    reports = now.mail_configuration_set
    try:
        aws.client("sesv2").send_email(
            FromEmailAddress=now.mail_from,
            Destination={"ToAddresses": [to]},
            Content={"Simple": content},
            **({"ConfigurationSetName": reports} if reports else {}),
        )
    except (BotoCoreError, ClientError) as error:
        logs.note(level="error", cause=repr(error))
        raise Problem(503, "mail_failed", "The mail could not be sent. Try again later.") from error


def _spelled(given: str, encode: Callable[[str], bytes]) -> str | None:
    local, _, domain = given.strip()[: MAX_ADDRESS + 1].rpartition("@")
    try:
        address = f"{local.lower()}@{encode(domain).decode()}"
    except UnicodeError:
        return None
    return address if len(address) <= MAX_ADDRESS and ADDRESS.fullmatch(address) else None


def _idna_2008(domain: str) -> bytes:
    if domain.isascii():
        return _idna_2003(domain)
    import idna

    return idna.encode(domain, uts46=True)


def _idna_2003(domain: str) -> bytes:
    """Encode by the old standard, which turns ß into ss and a final sigma into a medial one."""
    return domain.lower().encode("idna")
