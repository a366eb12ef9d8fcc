from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

from arcade_ops.commands import stage_options as kept
from arcade_ops.commands.common import Region, Yes, on_aws
from arcade_ops.commands.stage_options import Named
from arcade_ops.failure import Failure

if TYPE_CHECKING:
    from arcade_ops.deploy.rollout import Rollout
    from arcade_ops.deploy.stage import Stage


def _instead(flag: str, help: str) -> Any:
    return typer.Option(flag, help=help, rich_help_panel="Instead of a whole deploy")


def deploy(
    stage: Named = "prod",
    region: Region = None,
    domain: kept.Domain = None,
    google_client_id: kept.GoogleClientId = None,
    mail_from: kept.MailFrom = None,
    alarm_email: kept.AlarmEmail = None,
    db_class: kept.DbClass = None,
    concurrency: kept.Concurrency = None,
    multi_az: kept.MultiAz = None,
    rds_proxy: kept.RdsProxy = None,
    waf: kept.Waf = None,
    nat: kept.Nat = None,
    budget: kept.Budget = None,
    backup_days: kept.BackupDays = None,
    operator_name: kept.OperatorName = None,
    operator_contact: kept.OperatorContact = None,
    wait: Annotated[float, typer.Option(min=0, help="Minutes to wait for Atlas or DNS.")] = 20,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Check, and show the plan and its monthly cost.")
    ] = False,
    replace_atlas_uri: Annotated[
        bool, typer.Option("--replace-atlas-uri", help="Change the stage's connection string.")
    ] = False,
    new_mongo_database: Annotated[
        bool,
        typer.Option(
            "--new-mongo-database", help="Leave a shared MongoDB database for an empty one."
        ),
    ] = False,
    yes: Yes = False,
    skip_doctor: Annotated[
        bool, typer.Option("--skip-doctor", help="Go on although `arcade doctor` objects.")
    ] = False,
    prepare: Annotated[
        bool, _instead("--prepare", "Ready this clone for `chalice deploy`.")
    ] = False,
    site_only: Annotated[bool, _instead("--site-only", "Only publish the site.")] = False,
    roll_back_site: Annotated[
        bool, _instead("--roll-back-site", "Go back to the previous site.")
    ] = False,
    rollback: Annotated[
        bool, _instead("--rollback", "Go back to the previous code and site.")
    ] = False,
) -> None:
    """Put the arcade on AWS, or upgrade it there. It can be run again after any failure."""
    changes = kept.changes(locals())
    partial = prepare + site_only + roll_back_site + rollback
    of_atlas = replace_atlas_uri or new_mongo_database
    whole = changes or of_atlas or skip_doctor or (dry_run and not rollback)
    if partial > 1 or (partial and whole):
        raise Failure(
            "--prepare, --site-only, --roll-back-site and --rollback go with no other choice."
        )
    from arcade_ops.deploy import partial_deploys
    from arcade_ops.deploy.rollback import target as rollback_target
    from arcade_ops.deploy.rollout import Rollout
    from arcade_ops.local import hosting

    with on_aws(stage, region) as target:
        if prepare:
            partial_deploys.prepare(target)
        elif site_only:
            partial_deploys.publish_site(target)
        elif roll_back_site:
            partial_deploys.roll_back_site(target)
        elif rollback and dry_run:
            print(f"It would go back to {rollback_target(target)}.")
        elif rollback:
            release = partial_deploys.roll_back(target)
            print(f"Back at {release}. Migrations, content and options were left alone.")
        else:
            rollout = Rollout(
                target,
                changes,
                wait_minutes=wait,
                replace_atlas_uri=replace_atlas_uri,
                new_mongo_database=new_mongo_database,
            )
            print(f"Stage {stage}, in account {rollout.account} and {target.region}")
            rollout.check(thoroughly=not skip_doctor)
            if new_mongo_database:
                _warn_of_leaving(target, ask=not (yes or dry_run))
            if dry_run:
                _show_plan(rollout)
            else:
                if replace_atlas_uri:  # so that however it is stopped, the old string goes back
                    hosting.treat_stop_signals_as_ctrl_c()
                rollout.run()
                print("", *rollout.what_remains(), sep="\n")
        if dry_run:
            print("Nothing was changed.")
            return
        print(f"\nThe arcade is at {target.edge.outputs().get('Origin', 'no address yet')}")
        if prepare or not partial:
            _show_chalice_command(target)


def doctor(
    stage: Named = "prod",
    region: Region = None,
    domain: kept.Domain = None,
    google_client_id: kept.GoogleClientId = None,
    mail_from: kept.MailFrom = None,
    alarm_email: kept.AlarmEmail = None,
    db_class: kept.DbClass = None,
    concurrency: kept.Concurrency = None,
    multi_az: kept.MultiAz = None,
    rds_proxy: kept.RdsProxy = None,
    waf: kept.Waf = None,
    nat: kept.Nat = None,
    budget: kept.Budget = None,
    backup_days: kept.BackupDays = None,
    operator_name: kept.OperatorName = None,
    operator_contact: kept.OperatorContact = None,
) -> None:
    """Check what a deploy with these options would meet, changing nothing."""
    changes = kept.changes(locals())
    from msgspec.structs import replace

    from arcade_ops.deploy import atlas
    from arcade_ops.doctor import account_number, examine, report

    with on_aws(stage, region) as target:
        print(f"Stage {stage}, in account {account_number(target)} and {target.region}")
        options = replace(target.options(), **changes)
        report(examine(target, options, atlas.uri_to_use(target)), to_stdout=True)
    print("No check failed. Nothing was changed.")


def destroy(
    stage: Named = "prod",
    region: Region = None,
    yes: Yes = False,
    delete_backups: Annotated[
        bool, typer.Option("--delete-backups", help="Delete the bucket of backups too.")
    ] = False,
) -> None:
    """Delete a deployment, keeping its backups and a final snapshot of MySQL. Atlas is left."""
    from botocore.exceptions import ClientError

    from arcade_ops.deploy import atlas, certificates, edge_stack, keep_active, lock, teardown

    with on_aws(stage, region) as target:
        edge_stack.check_region(target)
        if not (target.data.describe() or target.edge.describe()):
            raise Failure(f"There is no stage {stage} in {target.region}.")
        question = f"This deletes all of {target.prefix} in {target.region}. Type {stage} to go on"
        if not yes and typer.prompt(question) != stage:
            raise Failure("Nothing was deleted.")
        with lock.held(target, "arcade destroy"):
            database = shared = ""
            with suppress(ClientError):  # an earlier attempt may have deleted where it is kept
                database, shared = atlas.database_name(target), atlas.maybe_shared(target)
            keep_active.remove(target)
            left = teardown.destroy(target, delete_backups=delete_backups)
            certificates.delete_unused(target)
    print("Deleted.", *left, sep="\n")
    if database:
        print(f"Its database there is {database}. A new stage {stage} would get another.")
    if shared:
        print(f"{shared} may be shared with another stage. Do not drop it unless you are sure.")


def _warn_of_leaving(stage: "Stage", *, ask: bool) -> None:
    from arcade_ops.deploy import atlas

    if not (shared := atlas.maybe_shared(stage)):
        print("The stage's MongoDB database is its own, so --new-mongo-database changes nothing.")
        return
    print(
        f"Stage {stage.name} gets an empty MongoDB database. Its replays, saved games, realms and "
        f"all else in {shared} stay there, and are lost to it. It keeps what MySQL holds, such as "
        "accounts and scores. Do this to a spare stage, not to production."
    )
    if ask and typer.prompt(f"Type {stage.name} to go on") != stage.name:
        raise Failure("Nothing was changed.")


def _show_plan(rollout: "Rollout") -> None:
    from msgspec.structs import asdict

    from arcade_ops.deploy import pricing

    print("", *(f"  {name}: {value}" for name, value in asdict(rollout.options).items()), sep="\n")
    print("", *(f"{n}. {title}" for n, (title, _) in enumerate(rollout.steps(), 1)), sep="\n")
    print("", pricing.table(rollout.options, free_plan=rollout.free_plan), "", sep="\n")


def _show_chalice_command(stage: "Stage") -> None:
    from arcade_ops import project
    from arcade_ops.deploy import chalice_app

    print(f"To ship a code change, in {project.root()}:")
    print(f"  {chalice_app.line_to_paste(stage)}")
