"""Working out a CloudFormation template for given parameters."""

import re
from collections.abc import Callable, Mapping
from contextlib import closing
from fnmatch import fnmatch
from typing import Any

from arcade_ops.deploy import templates
from arcade_ops.rehearsal.router import Routed, Router

PSEUDO = {"AWS::Partition": "aws", "AWS::Region": "eu-west-1", "AWS::AccountId": "123456789012"}
NOTHING = object()

Node = dict[str, Any]


def resolve(
    template: Node,
    parameters: Mapping[str, object],
    reference: Callable[[str], object] = lambda name: f"<{name}>",
) -> Node:
    """`reference` gives the value of a resource (`Bucket`) or an attribute (`Bucket.Arn`)."""
    defaults = {k: p.get("Default") for k, p in template["Parameters"].items()}
    values = {**defaults, **parameters, **PSEUDO}

    def value_of(name: str) -> Any:
        return NOTHING if name == "AWS::NoValue" else values.get(name, reference(name))

    def holds(condition: str) -> Any:
        return work_out(template["Conditions"][condition])

    def work_out(node: Any) -> Any:
        match node:
            case {"Ref": name} | {"Fn::GetAtt": name}:
                return value_of(name)
            case {"Fn::Sub": text}:
                parts = re.split(r"\${(.+?)}", text)
                parts[1::2] = map(value_of, parts[1::2])
                if any(isinstance(part, dict) for part in parts):  # `reference` has put it off
                    return {"Fn::Join": ["", parts]}
                return "".join(map(str, parts))
            case {"Fn::If": [condition, yes, no]}:
                return work_out(yes if holds(condition) else no)
            case {"Fn::Equals": [left, right]}:
                return work_out(left) == work_out(right)
            case {"Fn::Not": [condition]}:
                return not work_out(condition)
            case {"Condition": str(condition), **rest}:
                return work_out(rest) if holds(condition) else NOTHING
            case dict():
                return {k: v for k, item in node.items() if (v := work_out(item)) is not NOTHING}
            case list():
                return [v for item in node if (v := work_out(item)) is not NOTHING]
        return node

    return dict(work_out({part: template[part] for part in ("Resources", "Outputs")}))


def resources(name: str, **parameters: object) -> Node:
    usual = {"Stage": "prod", "ApiHost": "api", "ApiPath": "/live", "OriginSecret": "secret"}
    return dict(resolve(templates.parse(templates.text(name)), usual | parameters)["Resources"])


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def statements(role: Node) -> list[Node]:
    return [s for p in role["Properties"]["Policies"] for s in p["PolicyDocument"]["Statement"]]


def allows(
    role: Node, action: str, resource: str | None = None, context: Node | None = None
) -> bool:
    return any(
        statement["Effect"] == "Allow"
        and action in listed(statement["Action"])
        and (resource is None or any(fnmatch(resource, r) for r in listed(statement["Resource"])))
        and (context is None or statement.get("Condition", {}).get("StringEquals", {}) == context)
        for statement in statements(role)
    )


def route(uri: str, headers: Mapping[str, str] | None = None, ip: str = "203.0.113.7") -> Routed:
    """The request as the template's CloudFront Function leaves it."""
    code = resources("edge")["Router"]["Properties"]["FunctionCode"]
    with closing(Router()) as router:
        return router.route(code, uri, headers or {}, ip)
