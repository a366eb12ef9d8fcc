"""Bringing a CloudFormation stack to a template, from whatever state it was left in."""

import sys
import time
from collections.abc import Mapping
from typing import Any

from botocore.exceptions import ClientError

from arcade_ops.deploy import templates
from arcade_ops.failure import Failure

POLL_S = 5


class Stack:
    def __init__(self, cloudformation: Any, name: str, template: str) -> None:
        self._api = cloudformation
        self.name = name
        self._template = template

    def describe(self) -> dict[str, Any] | None:
        try:
            found: dict[str, Any] = self._api.describe_stacks(StackName=self.name)["Stacks"][0]
        except ClientError as error:
            if "does not exist" in str(error):
                return None
            raise
        return None if found["StackStatus"] == "DELETE_COMPLETE" else found

    def outputs(self) -> dict[str, str]:
        listed = (self.describe() or {}).get("Outputs", [])
        return {output["OutputKey"]: output["OutputValue"] for output in listed}

    def apply(self, parameters: Mapping[str, object]) -> dict[str, str]:
        status = self._settled()
        if status == "ROLLBACK_COMPLETE":  # it holds nothing, and cannot be updated
            self.delete()
            status = None
        request = {
            "StackName": self.name,
            "TemplateBody": templates.text(self._template),
            "Parameters": [
                {"ParameterKey": key, "ParameterValue": _text(value)}
                for key, value in parameters.items()
            ],
            "Capabilities": ["CAPABILITY_IAM"],
            # A first attempt keeps what it made, so that a rerun carries on from there. Rolling
            # back would also stop at the database's deletion protection.
            "DisableRollback": status in (None, "CREATE_FAILED", "UPDATE_FAILED"),
        }
        seen = self._events() if status else []
        try:
            (self._api.update_stack if status else self._api.create_stack)(**request)
        except ClientError as error:
            if "No updates are to be performed" in str(error):
                return self.outputs()
            raise
        self._expect(("CREATE_COMPLETE", "UPDATE_COMPLETE"), seen)
        return self.outputs()

    def delete(self) -> None:
        if self._settled():
            seen = self._events()
            self._api.delete_stack(StackName=self.name)
            self._expect((None,), seen)

    def _expect(self, good: tuple[str | None, ...], seen: list[dict[str, Any]]) -> None:
        before = {event["EventId"] for event in seen}
        status = self._settled()
        if status in good:
            return
        reasons = [
            f"  {event['LogicalResourceId']}: {event.get('ResourceStatusReason')}"
            for event in reversed(self._events())
            if event["ResourceStatus"].endswith("FAILED") and event["EventId"] not in before
        ]
        raise Failure("\n".join([f"Stack {self.name} ended as {status}.", *reasons[:5]]))

    def _settled(self) -> str | None:
        """Wait, showing each resource as it finishes. Gives the status, or None for no stack."""
        shown: set[str] | None = None
        while (found := self.describe()) and found["StackStatus"].endswith("IN_PROGRESS"):
            finished = [e for e in self._events() if "PROGRESS" not in e["ResourceStatus"]]
            for event in reversed(finished):
                if shown is not None and event["EventId"] not in shown:
                    about = f"{event['LogicalResourceId']}: {event['ResourceStatus']}"
                    print(f"    {about}", file=sys.stderr)
            shown = {event["EventId"] for event in finished}
            time.sleep(POLL_S)
        return found["StackStatus"] if found else None

    def _events(self) -> list[dict[str, Any]]:
        try:
            return list(self._api.describe_stack_events(StackName=self.name)["StackEvents"])
        except ClientError as error:
            if "does not exist" in str(error):
                return []
            raise


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
