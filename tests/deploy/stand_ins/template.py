"""Working out a CloudFormation template for given parameters."""

import json
import re
import subprocess
from fnmatch import fnmatch

from arcade_ops.deploy import templates
from arcade_ops.toolchain import conda

PSEUDO = {"AWS::Partition": "aws", "AWS::Region": "eu-west-1", "AWS::AccountId": "123456789012"}
NOTHING = object()


def resolve(template, parameters, reference=lambda name: f"<{name}>"):
    """`reference` gives the value of a resource (`Bucket`) or an attribute (`Bucket.Arn`)."""
    values = {k: p.get("Default") for k, p in template["Parameters"].items()} | parameters | PSEUDO

    def value_of(name):
        return NOTHING if name == "AWS::NoValue" else values.get(name, reference(name))

    def holds(condition):
        return work_out(template["Conditions"][condition])

    def work_out(node):
        match node:
            case {"Ref": name} | {"Fn::GetAtt": name}:
                return value_of(name)
            case {"Fn::Sub": text}:
                return re.sub(r"\${(.+?)}", lambda found: value_of(found[1]), text)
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

    return work_out({part: template[part] for part in ("Resources", "Outputs")})


def resources(name, **parameters):
    usual = {"Stage": "prod", "ApiHost": "api", "ApiPath": "/live", "OriginSecret": "secret"}
    return resolve(templates.parse(templates.text(name)), usual | parameters)["Resources"]


def listed(value):
    return value if isinstance(value, list) else [value]


def statements(role):
    return [s for p in role["Properties"]["Policies"] for s in p["PolicyDocument"]["Statement"]]


def allows(role, action, resource=None, context=None):
    return any(
        statement["Effect"] == "Allow"
        and action in listed(statement["Action"])
        and (resource is None or any(fnmatch(resource, r) for r in listed(statement["Resource"])))
        and (context is None or statement.get("Condition", {}).get("StringEquals", {}) == context)
        for statement in statements(role)
    )


def route(uri, headers=None, ip="203.0.113.7"):
    """The request as the template's CloudFront Function leaves it."""
    code = resources("edge")["Router"]["Properties"]["FunctionCode"]
    sent = {name.lower(): {"value": value} for name, value in (headers or {}).items()}
    event = json.dumps({"viewer": {"ip": ip}, "request": {"uri": uri, "headers": sent}})
    script = f"{code}\nconsole.log(JSON.stringify(handler({event})))"
    done = subprocess.run(
        [conda.program("node")], input=script.encode(), capture_output=True, check=True
    )
    request = json.loads(done.stdout)
    return request["uri"], {name: header["value"] for name, header in request["headers"].items()}
