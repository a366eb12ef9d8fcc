"""Checks that the domain can get its certificate, which would otherwise be waited for in vain."""

from collections.abc import Iterator

from arcade_ops.deploy import edge_stack
from arcade_ops.deploy.edge_stack import Zone
from arcade_ops.deploy.options import Options
from arcade_ops.deploy.stage import Stage
from arcade_ops.doctor import lookups
from arcade_ops.doctor.findings import Finding, fail, note, ok

AMAZON = {"amazon.com", "amazontrust.com", "awstrust.com", "amazonaws.com"}
"""The names by which a CAA record may allow ACM."""


def check(stage: Stage, options: Options) -> Iterator[Finding]:
    if not (domain := options.domain):
        yield ok("None is chosen, so the arcade gets CloudFront's own name.")
        return
    zone = edge_stack.hosted_zone(stage, domain)
    yield _delegation(stage, zone) if zone else _elsewhere(domain)
    yield from _authorities(domain)


def _delegation(stage: Stage, zone: Zone) -> Finding:
    given = stage.client("route53").get_hosted_zone(Id=zone.id)["DelegationSet"]["NameServers"]
    wanted = sorted(server.lower().rstrip(".") for server in given)
    found = lookups.records(zone.name, "NS")
    if found and set(found) <= set(wanted):
        return ok(f"{zone.name} is delegated to its Route 53 zone.")
    return fail(
        f"{zone.name} is not delegated to its Route 53 zone, so no certificate could be issued. "
        f"DNS gives {', '.join(found) or 'no name servers'}. At the registrar, or in the parent "
        f"zone, set them to {', '.join(wanted)}. To keep its DNS where it is, delete the zone."
    )


def _elsewhere(domain: str) -> Finding:
    zone = next((name for name in lookups.and_parents(domain) if lookups.records(name, "NS")), None)
    if zone is None:
        return fail(
            f"No public Route 53 zone of this account holds {domain}, and DNS does not know it. "
            "Check --domain's spelling, or register it."
        )
    bare = " As a bare domain, it needs a provider with ALIAS or flattened CNAME records."
    return note(
        f"No public Route 53 zone of this account holds {domain}, so the deploy prints two records "
        f"for you to add to {zone}.{bare if zone == domain else ''}"
    )


def _authorities(domain: str) -> Iterator[Finding]:
    """Check the nearest CAA records, which are the only ones that an authority reads."""
    for name in lookups.and_parents(domain):
        if found := [record.split(maxsplit=2) for record in lookups.records(name, "CAA")]:
            allowed = {
                v.strip('"').partition(";")[0].strip() for _, tag, v in found if tag == "issue"
            }
            if allowed and not allowed & AMAZON:
                yield fail(
                    f"The CAA records of {name} do not let Amazon issue a certificate. "
                    f'Add: {name}. CAA 0 issue "amazon.com"'
                )
            return
