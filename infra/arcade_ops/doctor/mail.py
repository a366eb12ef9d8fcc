"""Checks that SES will carry the arcade's mail."""

from collections.abc import Iterator
from contextlib import suppress

from arcade_ops.deploy.options import Options
from arcade_ops.deploy.stage import Stage
from arcade_ops.doctor import lookups
from arcade_ops.doctor.findings import Finding, fail, note, ok


def check(stage: Stage, options: Options) -> Iterator[Finding]:
    if not (sender := options.mail_from):
        yield ok("Mail is off.")
        return
    if _verified(stage, sender):
        yield ok(f"{sender} is verified.")
    else:
        yield note(
            f"{sender} is not verified in {stage.region}, and no mail leaves until it is. Add the "
            "DNS records that the deploy prints, or verify the address under Identities in SES."
        )
    account = stage.client("sesv2").get_account()
    if not account.get("SendingEnabled"):
        yield fail(
            f"Sending is paused for this account in {stage.region}. SES's Account dashboard says "
            "why. To deploy without mail, give --mail-from ''."
        )
    elif account.get("ProductionAccessEnabled"):
        yield ok("The account may write to anyone.")
    else:
        yield note(
            "The account is in SES's sandbox, so mail reaches only verified addresses. Request "
            "production access on SES's Account dashboard."
        )


def _verified(stage: Stage, sender: str) -> bool:
    """Say whether the address is verified, itself or through its domain or one above that."""
    ses = stage.client("sesv2")
    for identity in [sender, *lookups.and_parents(sender.partition("@")[2])]:
        with suppress(ses.exceptions.NotFoundException):
            if ses.get_email_identity(EmailIdentity=identity).get("VerifiedForSendingStatus"):
                return True
    return False
