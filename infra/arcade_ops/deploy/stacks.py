"""Bringing a CloudFormation stack to a template, from whatever state it was left in."""

import math
import re
import sys
import time
from collections.abc import Callable, Mapping
from typing import Any

from botocore.exceptions import ClientError

from arcade_ops.deploy import templates
from arcade_ops.failure import Failure

POLL_S = 5
MINUTES = 60
"""How long an operation may take. A first create with a standby MySQL needs about half of it."""
GRACE_MINUTES = 5
"""How much longer to wait, so that CloudFormation's own time-out comes first, with its reasons."""
COMPLETE = ("CREATE_COMPLETE", "UPDATE_COMPLETE")
PAUSED = ("CREATE_FAILED", "UPDATE_FAILED")
"""What a failure leaves when rollback is off."""
DEAD = ("ROLLBACK_COMPLETE", "ROLLBACK_FAILED", "DELETE_FAILED")
"""States in which a stack can only be deleted."""
CANNOT_RESUME = re.compile("Replacement type updates not supported|Cannot delete protected DB")

Event = dict[str, Any]


class Stack:
    def __init__(
        self, cloudformation: Any, name: str, template: str, *, disposable: bool = False
    ) -> None:
        """A `disposable` stack holds no data and is quickly made, so its failures roll back."""
        self._api = cloudformation
        self.name = name
        self._template = template
        self._disposable = disposable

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

    def parameters(self) -> dict[str, str]:
        listed = (self.describe() or {}).get("Parameters", [])
        return {each["ParameterKey"]: each.get("ParameterValue", "") for each in listed}

    def apply(
        self,
        parameters: Mapping[str, object],
        minutes: float | None = None,
        *,
        before_delete: Callable[[], None] = lambda: None,
    ) -> dict[str, str]:
        """Create or update the stack, and return its outputs.

        A first attempt keeps what it made, so that a rerun carries on from there. Where it cannot,
        the stack is deleted and made afresh, but only if it has never been complete.
        """
        minutes = minutes or MINUTES
        status = self._made_updatable(minutes, before_delete)
        try:
            self._submit(parameters, status, minutes)
        except Failure as failure:
            if status not in PAUSED or not CANNOT_RESUME.search(str(failure)):
                raise
            self._discard(before_delete)
            self._submit(parameters, None, minutes)
        return self.outputs()

    def delete(self) -> None:
        if self._settled(MINUTES):
            seen = self._events()
            self._api.delete_stack(StackName=self.name)
            self._expect((None,), seen, MINUTES)

    def _made_updatable(self, minutes: float, before_delete: Callable[[], None]) -> str | None:
        """Clear up after an earlier failure, and return the status that is left."""
        status = self._settled(minutes)
        if status in DEAD:
            self._discard(before_delete)
            return None
        if status == "UPDATE_ROLLBACK_FAILED":
            roll_back = self._api.continue_update_rollback
        elif status == "UPDATE_FAILED" and not self._never_complete():
            roll_back = self._api.rollback_stack
        else:
            return status
        seen = self._events()
        roll_back(StackName=self.name)
        self._expect(("UPDATE_ROLLBACK_COMPLETE",), seen, minutes)
        return "UPDATE_ROLLBACK_COMPLETE"

    def _discard(self, before_delete: Callable[[], None]) -> None:
        if not (self._disposable or self._never_complete()):
            raise Failure(
                f"Stack {self.name} can no longer be updated, and may hold data, so it is left as "
                "it is. If it was being deleted, finish that with `arcade destroy`."
            )
        print(
            f"    {self.name} cannot carry on, and holds no data: making it afresh", file=sys.stderr
        )
        before_delete()
        self.delete()

    def _never_complete(self) -> bool:
        """Say whether the stack's history, read back to its creation, has no success in it."""
        pages = self._api.get_paginator("describe_stack_events").paginate(StackName=self.name)
        history = [
            event["ResourceStatus"]
            for page in pages
            for event in page["StackEvents"]
            if event["LogicalResourceId"] == self.name
        ]
        return history[-1:] == ["CREATE_IN_PROGRESS"] and not set(history) & set(COMPLETE)

    def _submit(self, parameters: Mapping[str, object], status: str | None, minutes: float) -> None:
        request = {
            "StackName": self.name,
            "TemplateBody": templates.text(self._template),
            "Parameters": [
                {"ParameterKey": key, "ParameterValue": _text(value)}
                for key, value in parameters.items()
            ],
            "Capabilities": ["CAPABILITY_IAM"],
            # Rolling a first attempt back would also stop at the database's deletion protection.
            "DisableRollback": status in PAUSED or not (status or self._disposable),
        }
        seen = self._events() if status else []
        try:
            if status:
                self._api.update_stack(**request)
            else:
                self._api.create_stack(**request, TimeoutInMinutes=math.ceil(minutes))
        except ClientError as error:
            if "No updates are to be performed" in str(error) and status not in PAUSED:
                return
            raise
        self._expect(COMPLETE, seen, minutes)

    def _expect(self, good: tuple[str | None, ...], seen: list[Event], minutes: float) -> None:
        before = {event["EventId"] for event in seen}
        status = self._settled(minutes)
        if status in good:
            return
        failed = [
            event
            for event in reversed(self._events(back_to=before))
            if event["ResourceStatus"].endswith("FAILED") and event["EventId"] not in before
        ]
        # One failure cancels whatever else was under way, which must not crowd it out.
        failed.sort(key=lambda event: "cancelled" in event.get("ResourceStatusReason", ""))
        raise Failure("\n".join([f"Stack {self.name} ended as {status}.", *_reasons(failed)]))

    def _settled(self, minutes: float) -> str | None:
        """Wait, showing each resource as it finishes. Gives the status, or None for no stack."""
        deadline = time.monotonic() + (minutes + GRACE_MINUTES) * 60
        shown: set[str] | None = None
        while (found := self.describe()) and found["StackStatus"].endswith("IN_PROGRESS"):
            if time.monotonic() >= deadline:
                raise self._give_up(found["StackStatus"], minutes)
            finished = [e for e in self._events() if "PROGRESS" not in e["ResourceStatus"]]
            for event in reversed(finished):
                if shown is not None and event["EventId"] not in shown:
                    about = f"{event['LogicalResourceId']}: {event['ResourceStatus']}"
                    print(f"    {about}", file=sys.stderr)
            shown = {event["EventId"] for event in finished}
            time.sleep(POLL_S)
        return found["StackStatus"] if found else None

    def _give_up(self, status: str, minutes: float) -> Failure:
        """Stop waiting. An update has no time-out of its own, so cancel it unless MySQL is busy."""
        latest = {event["LogicalResourceId"]: event for event in reversed(self._events())}
        busy = [
            event
            for name, event in latest.items()
            if name != self.name and event["ResourceStatus"].endswith("IN_PROGRESS")
        ]
        outcome = "carries on"
        if status == "UPDATE_IN_PROGRESS" and all(
            event["ResourceType"] != "AWS::RDS::DBInstance" for event in busy
        ):
            self._api.cancel_update_stack(StackName=self.name)
            outcome = "was cancelled"
        said = (
            f"Stack {self.name} took over {minutes:g} minutes, and {outcome}. It was waiting for:"
        )
        return Failure("\n".join([said, *_reasons(busy)]))

    def _events(self, back_to: set[str] | None = None) -> list[Event]:
        """Return the newest page of events, or all pages up to one with an id in `back_to`."""
        events: list[Event] = []
        try:
            for page in self._api.get_paginator("describe_stack_events").paginate(
                StackName=self.name
            ):
                events += page["StackEvents"]
                if back_to is None or any(event["EventId"] in back_to for event in events):
                    break
        except ClientError as error:
            if "does not exist" not in str(error):
                raise
        return events


def _reasons(events: list[Event]) -> list[str]:
    return [
        f"  {event['LogicalResourceId']}: "
        f"{event.get('ResourceStatusReason') or event['ResourceStatus']}"
        for event in events[:5]
    ]


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
