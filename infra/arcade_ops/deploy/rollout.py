"""`arcade deploy`, step by step. Every step can be run again, so a failure is mended by a rerun."""

import json
import re
import urllib.request
from collections.abc import Callable
from http.client import HTTPException

from msgspec.structs import replace

from arcade_ops import doctor
from arcade_ops.admin import seeding
from arcade_ops.deploy import (
    atlas,
    certificates,
    chalice_app,
    code_version,
    data_stack,
    dkim,
    edge_stack,
    functions,
    keep_active,
    lock,
    patience,
    publishing,
    releases,
    reminders,
    smoke,
    vendoring,
)
from arcade_ops.deploy.options import check_atlas_uri, check_together
from arcade_ops.deploy.stage import Refused, Stage
from arcade_ops.failure import Failure
from arcade_ops.toolchain import installs, website
from chalicelib.operations import requests

Step = tuple[str, Callable[[], None]]


class Rollout:
    def __init__(
        self,
        stage: Stage,
        changes: dict[str, object],
        *,
        wait_minutes: float,
        replace_atlas_uri: bool = False,
        new_mongo_database: bool = False,
    ) -> None:
        """Work out the plan, changing nothing."""
        self.stage = stage
        self._changes, self._minutes = changes, wait_minutes
        self._replace_atlas_uri, self._new_mongo_database = replace_atlas_uri, new_mongo_database
        self._seed = seeding.request([], keep_chosen=True)
        self.account = doctor.account_number(stage)
        self.free_plan = data_stack.on_free_plan(stage)
        self._certificate = ""
        self._dkim: list[str] = []
        self._plan()

    def _plan(self) -> None:
        stage = self.stage
        self.options = replace(stage.options(), **self._changes)
        domain = self.options.domain
        self._zone = edge_stack.hosted_zone(stage, domain) if domain else None
        self._own_dns = bool(domain) and not self._zone
        self._upgrade = stage.has_function("-operate") and bool(stage.edge.outputs())
        self._atlas_uri = atlas.uri_to_use(stage, replace=self._replace_atlas_uri) or ""

    def check(self, *, thoroughly: bool = True) -> None:
        """Refuse what cannot work. Unless `thoroughly`, only what is certain not to."""
        if thoroughly:
            doctor.report(doctor.examine(self.stage, self.options, self._atlas_uri or None))
            return
        edge_stack.check_region(self.stage)
        check_together(self.options, free_plan=self.free_plan)
        if self._atlas_uri:
            check_atlas_uri(self._atlas_uri)

    def steps(self) -> list[Step]:
        certificate = [("Wait for the domain's certificate", self._wait_for_certificate)]
        ahead = [("Send the new code to the migrating function alone", self._update_operate)]
        code = [("Run chalice deploy", self._deploy_code)]
        data = [("Wait for Atlas", self._wait_for_atlas), ("Migrate", self._migrate)]
        if self.options.rds_proxy:
            data.append(("Add the RDS Proxy", self._add_proxy))
        return [
            ("Build the site and Lambda's dependencies", self._build),
            ("Apply the data stack (about 15 minutes the first time)", self._apply_data),
            *(certificate if self._own_dns else []),
            # On an upgrade, players must not meet code whose tables are not there yet.
            *(ahead + data + code if self._upgrade else code + data),
            # New code reads old content, but old code may not read new.
            ("Seed", lambda: seeding.report_kept(self.stage.perform(self._seed))),
            ("Apply the edge stack (about 10 minutes the first time)", self._apply_edge),
            ("Tell the functions their public origin", self._tell_origin),
            ("Publish the site", lambda: publishing.publish(self.stage, website.built())),
            ("Wait for the address to answer", self._wait_for_health),
            ("Run the smoke test", self._smoke_test),
        ]

    def run(self) -> None:
        with lock.held(self.stage, "arcade deploy") as held:
            self._plan()  # again, since another deploy may have finished meanwhile
            self._atlas_uri = self._atlas_uri or atlas.ask_for_uri()
            steps = self.steps()
            for number, (title, step) in enumerate(steps, start=1):
                held.renew()
                installs.announce(f"[{number}/{len(steps)}] {title}")
                try:
                    step()
                except Failure as failure:
                    raise Failure(f"{failure}\nRun the same command again to carry on.") from None
            releases.finish(self.stage)

    def what_remains(self) -> list[str]:
        return reminders.after_deploy(
            self.stage, self.options, own_dns=self._own_dns, dkim=self._dkim
        )

    def _build(self) -> None:
        website.built()
        vendoring.build()
        vendoring.fetch_rds_ca(self.stage.region)

    def _apply_data(self) -> None:
        stage, options = self.stage, self.options
        if self._upgrade:
            releases.begin(stage)
            if "ProxyAddress" in stage.outputs and not options.rds_proxy:
                functions.configure(stage, options)  # to leave the proxy before it is deleted
        data_stack.apply(stage, options)
        stage.keep_options(options)
        if self._new_mongo_database:
            atlas.leave_shared_database(stage)
        # A stage with players keeps its string until the step that can try the new one.
        uri = stage.secret(atlas.SECRET) if self._upgrade else None
        atlas.settle(stage, uri or self._atlas_uri)
        if options.mail_from:
            self._dkim = dkim.set_up(stage, options.mail_from)
        chalice_app.configure(stage, options)

    def _wait_for_certificate(self) -> None:
        domain = self.options.domain
        self._certificate = certificates.issued(self.stage, domain, minutes=self._minutes)

    def _update_operate(self) -> None:
        stage, name = self.stage, f"{self.stage.prefix}-operate"
        version = code_version.label(functions.deployed_version(stage))
        stage.wake(name)
        functions.configure(stage, self.options, [name])
        functions.send_code(stage, name, chalice_app.package(stage), version)

    def _deploy_code(self) -> None:
        releases.begin(self.stage)
        chalice_app.run(self.stage, "deploy")
        chalice_app.throttle(self.stage, self.options)
        keep_active.schedule(self.stage)

    def _wait_for_atlas(self) -> None:
        address, database = self.stage.outputs["NatAddress"], atlas.database_name(self.stage)

        def reached() -> str | None:
            try:
                self.stage.perform(requests.ReachMongo())
            except Refused as refusal:
                if refusal.code != "database_unavailable":
                    raise
                if re.search("not (authorized|allowed)", str(refusal)):
                    return f"its user needs readWrite on {database}, under Database Access"
                if "auth" in str(refusal).lower():
                    raise Failure(
                        "Atlas refused the user or password. Correct ARCADE_ATLAS_URI, and add "
                        "--replace-atlas-uri."
                    ) from None
                return str(refusal)
            return None

        patience.tell(f"In Atlas, under Network Access, allow {address}/32.")
        patience.tell(f"This stage's database is {database}. The user needs readWrite on it.")
        patience.tell("To correct the connection string, run again with --replace-atlas-uri.")
        with atlas.on_trial(self.stage, self._atlas_uri):
            shut_out = f"Atlas has not let {address} in"
            patience.retry(reached, minutes=self._minutes, otherwise=shut_out)

    def _migrate(self) -> None:
        atlas.pair_new_database(self.stage)
        for name in self.stage.perform(requests.Migrate()):
            patience.tell(f"Applied {name}")

    def _add_proxy(self) -> None:
        """Add it. The functions move to it with their next change of variables, in a later step."""
        if data_stack.add_proxy(self.stage, self.options):
            chalice_app.configure(self.stage, self.options)

    def _apply_edge(self) -> None:
        edge_stack.apply(self.stage, self.options, zone=self._zone, certificate=self._certificate)

    def _tell_origin(self) -> None:
        chalice_app.configure(self.stage, self.options)
        functions.configure(self.stage, self.options)

    def _wait_for_health(self) -> None:
        origin = edge_stack.origin(self.stage)

        def healthy() -> str | None:
            try:
                with urllib.request.urlopen(origin, timeout=30):
                    pass
                with urllib.request.urlopen(f"{origin}/api/health", timeout=30) as reply:
                    health = json.load(reply)
            except (OSError, ValueError, HTTPException) as error:
                return str(error)
            return None if health["status"] == "ok" else str(health)

        if self._own_dns:
            patience.tell("At your DNS provider, add this record (for a bare domain, as an ALIAS):")
            patience.tell(f"  {edge_stack.record(self.stage, self.options.domain)}")
        patience.retry(healthy, minutes=self._minutes, otherwise=f"{origin} is not healthy")

    def _smoke_test(self) -> None:
        try:
            smoke.run(edge_stack.origin(self.stage))
        except Failure as failure:
            if not releases.history(self.stage).releases:
                raise
            way_back = f"`arcade deploy --stage {self.stage.name} --rollback`"
            raise Failure(f"{failure}\n{way_back} brings back the last release.") from None
