"""One deployment on AWS: its stacks, its kept state, and its function for operations."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import boto3
import msgspec
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError, NoCredentialsError

from arcade_ops.deploy.options import Options, check_stage
from arcade_ops.deploy.stacks import Stack
from arcade_ops.failure import Failure
from chalicelib.operations.requests import Request

APP = "lambda-arcade"
EDGE_REGION = "us-east-1"
OPERATE_TIMEOUT_S = 900
MAX_PAYLOAD_BYTES = 6_000_000


class Refused(Failure):
    """The function in the VPC answered, and would not do it."""


class Stage:
    def __init__(self, name: str, region: str | None) -> None:
        check_stage(name)
        self.name = name
        self.prefix = f"{APP}-{name}"
        self._session: Any = boto3.Session(region_name=region)
        self.region: str = self._session.region_name
        if not self.region:
            raise Failure("No AWS region is set. Pass --region, or set AWS_DEFAULT_REGION.")
        if self.region not in self._session.get_available_regions("lambda"):
            raise Failure(f"{self.region!r} is not a commercial AWS region, such as eu-west-1.")
        self.data = Stack(self.client("cloudformation"), f"{self.prefix}-data", "data")
        self.edge = Stack(self.client("cloudformation", EDGE_REGION), f"{self.prefix}-edge", "edge")

    def client(self, service: str, region: str | None = None, config: Config | None = None) -> Any:
        return self._session.client(service, region_name=region, config=config)

    @cached_property
    def outputs(self) -> dict[str, str]:
        if found := self.data.outputs():
            return found
        raise Failure(
            f"There is no stage {self.name} in {self.region}. Check --region and your AWS "
            f"account, or create it with `arcade deploy --stage {self.name}`."
        )

    def recall(self, key: str) -> bytes | None:
        s3 = self.client("s3")
        try:
            return bytes(s3.get_object(Bucket=self.outputs["StateBucket"], Key=key)["Body"].read())
        except s3.exceptions.NoSuchKey:
            return None

    def keep(self, key: str, data: bytes) -> None:
        self.client("s3").put_object(Bucket=self.outputs["StateBucket"], Key=key, Body=data)

    def options(self) -> Options:
        kept = self.recall("options.json") if self.data.outputs() else None
        return msgspec.json.decode(kept or b"{}", type=Options)

    def secret(self, output: str) -> str | None:
        secrets = self.client("secretsmanager")
        try:
            return str(secrets.get_secret_value(SecretId=self.outputs[output])["SecretString"])
        except secrets.exceptions.ResourceNotFoundException:  # it has no value yet
            return None

    def set_secret(self, output: str, value: str) -> None:
        if self.secret(output) != value:
            secrets = self.client("secretsmanager")
            secrets.put_secret_value(SecretId=self.outputs[output], SecretString=value)

    def has_function(self, suffix: str = "") -> bool:
        functions = self.client("lambda")
        try:
            functions.get_function_configuration(FunctionName=self.prefix + suffix)
        except functions.exceptions.ResourceNotFoundException:
            return False
        return True

    def perform(self, request: Request) -> Any:
        """Have the function inside the VPC carry out an operation."""
        if self.outputs and not self.has_function("-operate"):
            raise Failure(f"Stage {self.name} is only part deployed. Run `arcade deploy` again.")
        payload = msgspec.json.encode(request)
        if len(payload) > MAX_PAYLOAD_BYTES:
            raise Failure("These files are over Lambda's limit of about 4 MB for one load.")
        patient = Config(read_timeout=OPERATE_TIMEOUT_S + 10, tcp_keepalive=True)
        function = f"{self.prefix}-operate"
        reply = self.client("lambda", config=patient).invoke(FunctionName=function, Payload=payload)
        answer = json.load(reply["Payload"])
        if reply.get("FunctionError"):
            cause = answer.get("errorMessage")
            raise Failure(f"{function} failed: {cause}. Its log is /aws/lambda/{function}.")
        if "problem" in answer:
            raise Refused(answer["problem"]["detail"])
        return answer["result"]


@contextmanager
def aws_errors_as_failures() -> Iterator[None]:
    try:
        yield
    except NoCredentialsError:
        raise Failure("No AWS credentials were found. Set AWS_PROFILE, or sign in.") from None
    except (BotoCoreError, ClientError) as error:
        raise Failure(f"AWS said: {error}\nPut that right and run the command again.") from None
