"""Bringing a stage's CloudFront distribution, and its domain, to its options."""

from dataclasses import dataclass

from arcade_ops.deploy import certificates, chalice_record
from arcade_ops.deploy.options import Options
from arcade_ops.deploy.stage import Stage
from arcade_ops.deploy.stage_config import API_STAGE
from arcade_ops.failure import Failure

LONGEST_MINUTES = 45
ADVICE = {
    "must be verified": "AWS keeps CloudFront from a new account until it has verified it. Open "
    "a case under Account and billing in the Support Center, quoting the message above. It can "
    "take days, and the data stack is billed meanwhile: `arcade destroy` removes it.",
    "CNAME": "Another distribution has this domain, or its DNS record points at one. Remove it "
    "there, or delete the record.",
}
"""What to do, by a phrase of CloudFormation's reason."""


@dataclass(frozen=True)
class Zone:
    id: str
    name: str


def hosted_zone(stage: Stage, domain: str) -> Zone | None:
    """Return the account's public Route 53 zone that holds the domain, if it has one."""
    pages = stage.client("route53").get_paginator("list_hosted_zones").paginate()
    zones = [
        Zone(zone["Id"].rpartition("/")[2], zone["Name"].rstrip("."))
        for zone in pages.search("HostedZones")
        if f".{domain}.".endswith(f".{zone['Name']}")
        and not zone.get("Config", {}).get("PrivateZone")
    ]
    return max(zones, key=lambda zone: len(zone.name), default=None)


def check_region(stage: Stage) -> None:
    """Refuse a stage whose name is taken in another region, since both would share one edge."""
    host = stage.edge.parameters().get("ApiHost")
    if host and (home := host.split(".")[2]) != stage.region:
        raise Failure(
            f"Stage {stage.name} is in {home}, not {stage.region}. "
            f"Give --region {home}, or another --stage."
        )


def apply(stage: Stage, options: Options, *, zone: Zone | None, certificate: str) -> None:
    """Apply the stack. A domain comes with either its zone or a certificate's ARN."""
    had_certificate = stage.edge.parameters().get("OwnCertificate")
    gateways = f"execute-api.{stage.region}.amazonaws.com"
    parameters = {
        "Stage": stage.name,
        "ApiHost": f"{chalice_record.api_id(stage)}.{gateways}",
        "SocketHost": f"{chalice_record.api_id(stage, 'websocket_api')}.{gateways}",
        "ApiPath": f"/{API_STAGE}",
        "OriginSecret": stage.secret("OriginSecret"),
        "Domain": options.domain,
        "HostedZone": zone.id if zone else "",
        "OwnCertificate": certificate,
        "Waf": options.waf,
    }
    try:
        stage.edge.apply(parameters, minutes=LONGEST_MINUTES)
    except Failure as failure:
        advice = [text for phrase, text in ADVICE.items() if phrase in str(failure)]
        if zone and not advice:
            advice = [f"`arcade doctor --stage {stage.name}` checks {zone.name}'s delegation."]
        raise Failure("\n".join([str(failure), *advice])) from None
    if certificate or had_certificate:
        certificates.delete_unused(stage, keep=certificate)


def record(stage: Stage, domain: str) -> str:
    """Return the DNS record that sends a domain outside Route 53 to the stage."""
    return f"{domain}. CNAME {stage.edge.outputs()['DistributionName']}."


def origin(stage: Stage) -> str:
    return stage.edge.outputs()["Origin"]
