"""moto, with its gaps filled from the outside. docs/deployment.md lists them."""

import io
import json
import re
import secrets
import threading
from contextlib import contextmanager, suppress
from urllib.parse import parse_qsl, urlencode

import boto3
from moto.moto_server.werkzeug_app import DomainDispatcherApplication, create_backend_app
from werkzeug import Request, Response
from werkzeug.serving import WSGIRequestHandler, make_server

from arcade_ops.deploy import templates
from tests.deploy.stand_ins import template
from tests.deploy.stand_ins.functions import Functions

REGION = template.PSEUDO["AWS::Region"]
MOTO_CREATES = re.compile(
    r"AWS::(EC2::(VPC|Subnet|SecurityGroup)|S3::Bucket|IAM::\w+|SNS::Topic|Logs::LogGroup)"
)


class Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


@contextmanager
def serve(application, **options):
    server = make_server("127.0.0.1", 0, application, True, request_handler=Quiet, **options)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"127.0.0.1:{server.port}"
    finally:
        server.shutdown()


class Cloud:
    def __init__(self, folder, stand_in_values):
        self._moto = DomainDispatcherApplication(create_backend_app)
        self._folder = folder
        self.values = stand_in_values
        self.stacks = {}
        """Each stack's resources, worked out in full."""
        self.calls = []
        self.denied = []
        self.pushed = []
        self.socket_settings = {}
        self.fail_on = None
        self.unreserved = 1000

    @contextmanager
    def running(self):
        with serve(self._application) as address:
            self.endpoint = f"http://{address}"
            self.functions = Functions(self._folder, self.endpoint)
            try:
                yield self
            finally:
                self.functions.stop()

    def client(self, service, region=REGION):
        return boto3.Session().client(service, region, endpoint_url=self.endpoint)

    def _application(self, environ, start_response):
        request = Request(environ)
        body = request.get_data()
        signed = re.search(
            r"Credential=(\w+)/\d+/[\w-]+/([\w-]+)", request.headers.get("Authorization", "")
        )
        caller, service = signed.groups() if signed else ("", "")
        form = (
            dict(parse_qsl(body.decode(), True)) if request.mimetype.endswith("urlencoded") else {}
        )
        target = request.headers.get("X-Amz-Target", "").rpartition(".")[2]
        call = f"{service} {form.get('Action') or target or f'{request.method} {request.path}'}"
        if call.endswith("/invocations"):
            call += f" {json.loads(body).get('do')}"
        self.calls.append(call)

        reply = self._answer(call, caller, request, body)
        if reply is None:
            body = self._rewritten(call, form, body)
            environ |= {"wsgi.input": io.BytesIO(body), "CONTENT_LENGTH": str(len(body))}
            environ.pop("werkzeug.request", None)
            reply = self._moto
        return reply(environ, start_response)

    def _answer(self, call, caller, request, body):
        if self.fail_on and re.search(self.fail_on, call):
            return Response(
                "<Error><Code>AccessDenied</Code><Message>Not today</Message></Error>", 403
            )
        if caller.endswith("Role") and not self._allowed(caller, call, json.loads(body or "{}")):
            self.denied.append(call)
            return Response('{"__type": "AccessDeniedException"}', 400)
        if "/invocations" in call:
            result = self.functions.invoke(request.path.split("/")[3], json.loads(body))
            crashed = {"X-Amz-Function-Error": "Unhandled"} if "errorMessage" in result else {}
            return Response(json.dumps(result), headers=crashed)
        if "/@connections/" in call:
            self.pushed.append((request.path.rpartition("/")[2], json.loads(body)))
            return Response("{}")
        if re.fullmatch(r"apigateway (POST|PATCH) /v2/apis/\w+/(deployments|stages.*)", call):
            self.socket_settings |= json.loads(body or "{}")
            return Response('{"deploymentId": "1"}', 201)
        if "/account-settings" in call:
            limit = {"UnreservedConcurrentExecutions": self.unreserved}
            return Response(json.dumps({"AccountLimit": limit}))
        return None

    def _allowed(self, role, call, body):
        role = self.stacks["lambda-arcade-prod-data"][role]
        if call == "ses POST /v2/email/outbound-emails":
            return template.allows(
                role, "ses:SendEmail", None, {"ses:FromAddress": body["FromEmailAddress"]}
            )
        if "/@connections/" in call:
            return template.allows(role, "execute-api:ManageConnections", None)
        return template.allows(role, call.replace(" ", ":"), body.get("SecretId", "*"))

    def _rewritten(self, call, form, body):
        if re.fullmatch(r"apigateway (POST /restapis|PUT /restapis/\w+)", call):
            document = json.loads(body)
            document["info"]["description"] = document.pop("swagger")
            return json.dumps(document | {"openapi": "3.0.0"}).encode()
        if call in ("cloudformation CreateStack", "cloudformation UpdateStack"):
            return urlencode(form | {"TemplateBody": self._what_moto_can_create(form)}).encode()
        if call == "cloudformation DeleteStack":
            self._forget_network(form["StackName"])
        return body

    def _what_moto_can_create(self, form):
        whole = templates.parse(form["TemplateBody"])
        parameters = {
            value: form[key.replace("ParameterKey", "ParameterValue")]
            for key, value in form.items()
            if key.endswith("ParameterKey")
        }
        types = {name: resource["Type"] for name, resource in whole["Resources"].items()}
        for name in (name for name, kind in types.items() if kind.endswith("::Secret")):
            self._make_secret(
                name, whole["Resources"][name]["Properties"].get("GenerateSecretString")
            )

        def stand_in(name):
            return self.values.get(name, f"arn:aws:stand-in:::{name}")

        def left_to_moto(name):
            if MOTO_CREATES.fullmatch(types.get(name, "")) and not name.endswith("Logs"):
                return {"Ref": name}
            return {"Fn::GetAtt": name.split(".")} if name.endswith("Role.Arn") else stand_in(name)

        self.stacks[form["StackName"]] = template.resolve(whole, parameters, stand_in)["Resources"]
        whole["Resources"] = {
            n: r for n, r in whole["Resources"].items() if MOTO_CREATES.fullmatch(r["Type"])
        }
        part = template.resolve(whole, parameters, left_to_moto)
        return json.dumps(part | {"Parameters": whole["Parameters"]})

    def _make_secret(self, name, recipe):
        if name in self.values:
            return
        value = secrets.token_hex(16)
        if recipe and "SecretStringTemplate" in recipe:
            fields = json.loads(recipe["SecretStringTemplate"])
            value = json.dumps(fields | {recipe["GenerateStringKey"]: value})
        given = {"SecretString": value} if recipe else {}
        self.values[name] = self.client("secretsmanager").create_secret(Name=name, **given)["ARN"]

    def _forget_network(self, stack_name):
        """moto cannot delete a stack's network or roles, so it is told that there are none."""
        from moto.cloudformation.models import cloudformation_backends

        with suppress(Exception):
            stack = cloudformation_backends[template.PSEUDO["AWS::AccountId"]][REGION].get_stack(
                stack_name
            )
            for name, resource in self.stacks[stack_name].items():
                if resource["Type"].startswith(("AWS::EC2", "AWS::IAM")):
                    stack.resource_map._parsed_resources.pop(name, None)
                    stack.resource_map._resource_json_map.pop(name, None)
