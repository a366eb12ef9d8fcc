"""The CloudFormation templates, as data."""

import re
from typing import Any

import yaml

from arcade_ops import project


class _Loader(yaml.SafeLoader):
    """Reads `!Ref X` and its kin as their long forms."""


def _intrinsic(loader: _Loader, tag: str, node: yaml.Node) -> dict[str, Any]:
    value: Any = node.value
    if isinstance(node, yaml.SequenceNode):
        value = loader.construct_sequence(node, deep=True)
    return {tag if tag in ("Ref", "Condition") else f"Fn::{tag}": value}


_Loader.add_multi_constructor("!", _intrinsic)


def text(name: str) -> str:
    return (project.root() / f"infra/stacks/{name}.yaml").read_text()


def parse(template: str) -> dict[str, Any]:
    return dict(yaml.load(template, _Loader))


def security_headers() -> dict[str, str]:
    """Return what CloudFront adds to every reply, so that local play can add the very same."""
    policy = parse(text("edge"))["Resources"]["SecurityHeaders"]["Properties"]
    config = policy["ResponseHeadersPolicyConfig"]
    usual = config["SecurityHeadersConfig"]
    max_age = usual["StrictTransportSecurity"]["AccessControlMaxAgeSec"]
    return {
        "Strict-Transport-Security": f"max-age={max_age}",
        "X-Content-Type-Options": "nosniff",
        "X-Frame-Options": usual["FrameOptions"]["FrameOption"],
        "Referrer-Policy": usual["ReferrerPolicy"]["ReferrerPolicy"],
        "Content-Security-Policy": usual["ContentSecurityPolicy"]["ContentSecurityPolicy"],
    } | {item["Header"]: item["Value"] for item in config["CustomHeadersConfig"]["Items"]}


def router_pattern(name: str) -> re.Pattern[str]:
    """Return one of the patterns in CloudFront's router, so that local play can use the same."""
    ((source, flags),) = re.findall(rf"var {name} = /(.+)/(i?);", text("edge"))
    return re.compile(source, re.ASCII | (re.IGNORECASE if flags else re.NOFLAG))
