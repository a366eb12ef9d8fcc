"""DNS, as the rest of the internet sees it."""

import os

import dns.exception
import dns.resolver

from arcade_ops.failure import Failure

SERVER = "ARCADE_DNS_SERVER"
"""An address, or address:port, to ask in place of this machine's resolver. "off" asks none."""
PATIENCE_S = 4


class NoAnswer(Exception):
    """The resolver could not be asked, so nothing is known about the name."""


def records(name: str, kind: str) -> list[str]:
    """Return the name's records of a kind, in lower case. A name that does not resolve has none."""
    try:
        answer = _resolver().resolve(f"{name}.", kind, lifetime=PATIENCE_S)
    except (dns.resolver.NXDOMAIN, dns.resolver.NoAnswer):
        return []
    except dns.exception.DNSException as error:
        # A resolver says SERVFAIL of a zone that is delegated to servers that do not have it.
        if "SERVFAIL" in str(error):
            return []
        raise NoAnswer(
            f"DNS gave no answer about {name}. {SERVER} names another resolver."
        ) from None
    return sorted(record.to_text().lower().rstrip(".") for record in answer)


def and_parents(domain: str) -> list[str]:
    """Return the domain and those above it, short of the top level."""
    labels = domain.split(".")
    return [".".join(labels[start:]) for start in range(len(labels) - 1)]


def _resolver() -> dns.resolver.Resolver:
    if not (chosen := os.environ.get(SERVER)):
        return dns.resolver.Resolver()
    if chosen == "off":
        raise NoAnswer(f"{SERVER} is off.")
    resolver = dns.resolver.Resolver(configure=False)
    address, _, port = chosen.partition(":")
    try:
        resolver.nameservers, resolver.port = [address], int(port or 53)
    except ValueError:
        raise Failure(f"{SERVER} must look like 192.0.2.1 or 192.0.2.1:53.") from None
    return resolver
