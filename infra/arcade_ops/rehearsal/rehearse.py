"""`arcade rehearse`: the real `arcade deploy`, in a world that is thrown away afterwards."""

import os
import shlex
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL

from moto.awslambda.exceptions import UnknownFunctionException

from arcade_ops.deploy.stage import APP
from arcade_ops.failure import Failure
from arcade_ops.local import hosting
from arcade_ops.rehearsal.world import World, running
from arcade_ops.toolchain import installs
from chalicelib.jobs import sweep

STAGE = "rehearsal"
STAND_INS = """
Nothing reached AWS or Atlas. These stood in:
  AWS's API      moto, which made the network, roles, buckets, secrets, functions and APIs
  RDS, Atlas     MySQL and MongoDB on this machine, over TLS
  Lambda         the uploaded zip in local processes, held to the roles in the template
  CloudFront     a server on loopback that follows the template, without TLS or a cache
  API Gateway    that server too, for requests and WebSockets
  EventBridge    a timer that runs the sweep
Not tried: NAT and routes, alarms and the dashboard, quotas, a domain, mail, Google sign-in."""


def rehearse(*, once: bool, port: int, open_browser: bool) -> None:
    hosting.treat_stop_signals_as_ctrl_c()
    with hosting.listener(port) as listener:
        installs.announce("Starting the stand-ins for AWS and Atlas")
        with running() as world, hosting.stopping_in_order():
            world.edge.served_plainly(STAGE, listener)
            arcade = world.command(world.clone("source"))
            _deploy(arcade)
            print(STAND_INS)
            if denied := world.cloud.denied:
                raise Failure(f"The rehearsal failed: a function's role refused it {denied[0]}.")
            if not once:
                with suppress(KeyboardInterrupt):
                    _welcome(world.origin(STAGE), arcade, open_browser=open_browser)
                    _sweep_for_ever(world)
    print("The rehearsal passed, and all that it made is deleted.")


def _deploy(arcade: Path) -> None:
    installs.announce(f"Running `arcade deploy --stage {STAGE}` on them")
    command = [str(arcade), "deploy", "--stage", STAGE, "--wait", "0"]
    # In a session of its own, it can be ended together with the pip or Chalice that it is running.
    # Its progress is on stderr. Its closing advice, on stdout, has commands for a real account.
    with subprocess.Popen(command, stdin=DEVNULL, stdout=DEVNULL, start_new_session=True) as deploy:
        try:
            deploy.wait()
        except KeyboardInterrupt:
            with suppress(ProcessLookupError):
                os.killpg(deploy.pid, signal.SIGKILL)
            deploy.wait()
            raise
    if deploy.returncode:
        raise Failure("The rehearsal failed, at the step above. Nothing reached AWS or Atlas.")


def _welcome(address: str, arcade: Path, *, open_browser: bool) -> None:
    print(f"\nThe rehearsal is open at {address}")
    print("To try another command on it, in a second terminal:")
    print(f"  {shlex.quote(str(arcade))} status --stage {STAGE}")
    print("That one will say that no alarms exist, since nothing stands in for them.")
    print("Ctrl-C stops it, and deletes all that it made.")
    if open_browser:
        hosting.open_in_browser(address)


def _sweep_for_ever(world: World) -> None:
    while True:
        with suppress(UnknownFunctionException):  # the operator is practising `arcade destroy`
            if error := world.cloud.functions.invoke_on_schedule(f"{APP}-{STAGE}-sweep"):
                installs.announce(f"The sweep failed: {error.strip().splitlines()[-1]}")
        time.sleep(sweep.EVERY_MINUTES * 60)
