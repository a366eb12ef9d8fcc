"""One deployment on AWS: its stacks, its kept state, and its function for operations."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

import boto3
import msgspec
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError, NoCredentialsError

from arcade_ops.deploy.options import Options, check_stage
from arcade_ops.deploy.stacks import Stack
from arcade_ops.failure import Failure
from arcade_ops.settings import user_name
from arcade_ops.toolchain import installs
from chalicelib.operations.requests import ReachMongo, Request

APP = "lambda-arcade"
EDGE_REGION = "us-east-1"
OPERATE_TIMEOUT_S = 900
MAX_PAYLOAD_BYTES = 6_000_000
OPTIONS_KEY = "options.json"


class Refused(Failure):
    """The function in the VPC answered, and would not do it."""

    def __init__(self, detail: str, code: str = "") -> None:
        super().__init__(detail)
        self.code = code


class TooOld(Failure):
    """The function in the VPC is from a release that has no such operation."""


class Stage:
    def __init__(self, name: str, region: str | None, profile: str | None = None) -> None:
        check_stage(name)
        self.name = name
        self.prefix = f"{APP}-{name}"
        self._session: Any = boto3.Session(region_name=region, profile_name=profile)
        self._clients: dict[tuple[str, str | None], Any] = {}
        self.region: str = self._session.region_name
        if not self.region:
            raise Failure("No AWS region is set. Pass --region, or set AWS_DEFAULT_REGION.")
        if self.region not in self._session.get_available_regions("lambda"):
            raise Failure(f"{self.region!r} is not a commercial AWS region, such as eu-west-1.")
        self.data = Stack(self.client("cloudformation"), f"{self.prefix}-data", "data")
        self.edge = Stack(self.client("cloudformation", EDGE_REGION), f"{self.prefix}-edge", "edge")

    def client(self, service: str, region: str | None = None, config: Config | None = None) -> Any:
        if config:
            return self._session.client(service, region_name=region, config=config)
        if (service, region) not in self._clients:
            self._clients[service, region] = self._session.client(service, region_name=region)
        return self._clients[service, region]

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
        kept = self.recall(OPTIONS_KEY) if self.data.outputs() else None
        return msgspec.json.decode(kept or b"{}", type=Options)

    def keep_options(self, options: Options) -> None:
        self.keep(OPTIONS_KEY, msgspec.json.encode(options))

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
        payload = msgspec.json.encode(msgspec.to_builtins(request) | {"by": user_name()})
        if len(payload) > MAX_PAYLOAD_BYTES:
            raise Failure("These files are over Lambda's limit of about 4 MB for one load.")
        patient = Config(read_timeout=OPERATE_TIMEOUT_S + 10, tcp_keepalive=True)
        function = f"{self.prefix}-operate"
        self.wake(function)
        reply = self.client("lambda", config=patient).invoke(FunctionName=function, Payload=payload)
        answer = json.load(reply["Payload"])
        if reply.get("FunctionError"):
            cause = answer.get("errorMessage")
            if f"Invalid value '{type(request).__name__}'" in str(cause):
                deploy = f"arcade deploy --stage {self.name}"
                raise TooOld(f"The deployed code is too old for this. Run `{deploy}`.")
            raise Failure(f"{function} failed: {cause}. Its log is /aws/lambda/{function}.")
        if "problem" in answer:
            raise Refused(answer["problem"]["detail"], answer["problem"]["code"])
        return answer["result"]

    def wake(self, function: str) -> None:
        """Wait for a function that Lambda has made inactive, as it does after 14 idle days."""
        functions = self.client("lambda")
        state = functions.get_function_configuration(FunctionName=function)["State"]
        if state not in ("Inactive", "Pending"):
            return
        installs.announce(f"Waiting for Lambda to connect {function} to the VPC (a few minutes)")
        once = self.client("lambda", config=Config(retries={"total_max_attempts": 1}))
        errors = once.exceptions
        # Only a call wakes it, and that call is expected to fail.
        with suppress(errors.ResourceNotReadyException, errors.ResourceConflictException):
            once.invoke(FunctionName=function, Payload=msgspec.json.encode(ReachMongo()))
        functions.get_waiter("function_active_v2").wait(
            FunctionName=function, WaiterConfig={"Delay": 2, "MaxAttempts": 300}
        )


@contextmanager
def aws_errors_as_failures() -> Iterator[None]:
    try:
        yield
    except NoCredentialsError:
        raise Failure("No AWS credentials were found. Set AWS_PROFILE, or sign in.") from None
    except (BotoCoreError, ClientError) as error:
        raise Failure(f"AWS said: {error}\nPut that right and run the command again.") from None
