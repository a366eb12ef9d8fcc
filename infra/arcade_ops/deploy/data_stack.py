"""Bringing the data stack, and the small stacks that stand on it, to a stage's options."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from botocore.exceptions import ClientError

from arcade_ops.deploy.options import Options, nat_instance_type
from arcade_ops.deploy.stacks import Stack
from arcade_ops.deploy.stage import EDGE_REGION, Stage
from arcade_ops.failure import Failure
from arcade_ops.toolchain import installs

SMALL_STACKS = {"monitoring": None, "budget": EDGE_REGION, "nat": None}
"""Each one's template, and its region if that is not the stage's."""
FREE_PLAN_BACKUP_DAYS = 1
OUTAGE = "the arcade is down for a few minutes"


def apply(stage: Stage, options: Options) -> dict[str, str]:
    """Apply all but a new RDS Proxy, which has to wait for `add_proxy`. Return the outputs."""
    before = stage.data.outputs()
    stacks = _Stacks(stage, options, proxy=options.rds_proxy and "ProxyAddress" in before)
    if stacks.backup_days < options.backup_days:
        installs.announce("On AWS's Free plan, RDS keeps one day of backups")
    # A stage that names no kind of NAT is from before there was a choice.
    nat = before.get("NatKind", "gateway") if before else options.nat
    # All else goes first, so that a failure there cannot leave the arcade with no way out.
    stacks.data(nat)
    if nat != options.nat:
        stacks.switch_nat(nat, options.nat)
    elif nat == "instance":
        stacks.nat_instance()
    stacks.monitoring()
    stacks.budget()
    return stage.outputs


def add_proxy(stage: Stage, options: Options) -> bool:
    """Add the proxy if it is wanted and missing, and say whether it was.

    Call this after migrating: the proxy signs in as a user that the first migration creates.
    """
    if not options.rds_proxy or "ProxyAddress" in stage.outputs:
        return False
    _Stacks(stage, options, proxy=True).data(options.nat)
    return True


def on_free_plan(stage: Stage) -> bool:
    """Say whether the account is known to be on AWS's Free plan."""
    try:
        plan = stage.client("freetier", EDGE_REGION).get_account_plan_state()
    except ClientError:  # an account from before the plans, or a caller who may not ask
        return False
    return bool(plan["accountPlanType"] == "FREE")


def small_stack(stage: Stage, template: str) -> Stack:
    cloudformation = stage.client("cloudformation", SMALL_STACKS[template])
    return Stack(cloudformation, f"{stage.prefix}-{template}", template, disposable=True)


def unprotect_database(stage: Stage) -> None:
    """Lift the protection, unless the name is another database's, which fails a create too."""
    rds = stage.client("rds")
    with suppress(rds.exceptions.DBInstanceNotFoundFault):
        found = rds.describe_db_instances(DBInstanceIdentifier=stage.prefix)
        ours = {"Key": "aws:cloudformation:stack-name", "Value": stage.data.name}
        if ours in found["DBInstances"][0].get("TagList", []):
            rds.modify_db_instance(
                DBInstanceIdentifier=stage.prefix, DeletionProtection=False, ApplyImmediately=True
            )


@contextmanager
def _free_plan_advice(refusal: str, way_round: str) -> Iterator[None]:
    """Explain a refusal that is met only if the credentials could not read the account's plan."""
    try:
        yield
    except Failure as failure:
        if refusal not in str(failure):
            raise
        raise Failure(
            f"{failure}\nThe account is on AWS's Free plan. {way_round}, or let these credentials "
            "ask freetier:GetAccountPlanState."
        ) from None


class _Stacks:
    def __init__(self, stage: Stage, options: Options, *, proxy: bool) -> None:
        self._stage = stage
        self._options = options
        self._proxy = proxy
        self._free_plan = on_free_plan(stage)
        self.backup_days = FREE_PLAN_BACKUP_DAYS if self._free_plan else options.backup_days

    def data(self, nat: str) -> None:
        stage, options = self._stage, self._options
        parameters = {
            "Stage": stage.name,
            "NatKind": nat,
            "DatabaseClass": options.db_class,
            "MultiAz": options.multi_az,
            "BackupDays": self.backup_days,
            "RdsProxy": self._proxy,
            "MailFrom": options.mail_from,
            "AlarmEmail": options.alarm_email,
        }
        if not options.mail_from and "MailConfiguration" in stage.data.outputs():
            self.monitoring()  # it lets go of the mail's configuration set before that is deleted
        with _free_plan_advice("available to free tier customers", "Add --backup-days 1"):
            stage.outputs = stage.data.apply(
                parameters, before_delete=lambda: unprotect_database(stage)
            )

    def switch_nat(self, old: str, new: str) -> None:
        installs.announce(f"Switching to the NAT {new}: {OUTAGE}")
        try:
            self._leave_by(new)
        except (Failure, ClientError) as failure:
            installs.announce(f"{failure}\nGoing back to the NAT {old}")
            self._leave_by(old)
            raise Failure(f"{failure}\nThe NAT {old} is back in place.") from None

    def nat_instance(self) -> None:
        outputs, stack = self._stage.outputs, small_stack(self._stage, "nat")
        size = nat_instance_type(free_plan=self._free_plan)
        if stack.parameters().get("InstanceType", size) != size:
            installs.announce(f"Replacing the NAT instance with a {size}: {OUTAGE}")
        parameters = {
            "Stage": self._stage.name,
            "Vpc": outputs["Vpc"],
            "Subnet": outputs["PublicSubnet"],
            "Zone": outputs["PublicZone"],
            "PrivateRoutes": outputs["PrivateRoutes"],
            "FunctionGroup": outputs["FunctionGroup"],
            "Allocation": outputs["NatAllocation"],
            "InstanceType": size,
        }
        with _free_plan_advice("not eligible for Free Tier", "Use --nat gateway"):
            stack.apply(parameters)

    def monitoring(self) -> None:
        outputs = self._stage.outputs
        small_stack(self._stage, "monitoring").apply(
            {
                "Stage": self._stage.name,
                "Topic": outputs["Alarms"],
                "MailConfiguration": self._options.mail_from and outputs["MailConfiguration"],
            }
        )

    def budget(self) -> None:
        stack, options = small_stack(self._stage, "budget"), self._options
        if options.budget:
            stack.apply({"Dollars": options.budget, "Email": options.alarm_email})
        else:
            stack.delete()

    def _leave_by(self, nat: str) -> None:
        """Have the other kind of NAT give up the address and the route, and this one take them."""
        if nat == "gateway":
            small_stack(self._stage, "nat").delete()
        self.data(nat)
        if nat == "instance":
            self.nat_instance()
