"""`arcade destroy`. Like a deploy, it can be run again after a failure."""

import json
from contextlib import suppress

from arcade_ops import project
from arcade_ops.deploy import chalice_app, chalice_record, stage_config
from arcade_ops.deploy.stage import EDGE_REGION, Stage
from arcade_ops.toolchain import installs


def destroy(stage: Stage) -> None:
    installs.announce("Deleting the site and CloudFront")
    _empty(stage, stage.edge.outputs().get("SiteBucket"), EDGE_REGION)
    stage.edge.delete()

    state = stage.data.outputs().get("StateBucket")
    s3, rds, functions = (stage.client(service) for service in ("s3", "rds", "lambda"))
    with suppress(s3.exceptions.NoSuchBucket):
        if state and chalice_record.recover(stage) and chalice_record.api_id(stage):
            installs.announce("Running chalice delete")
            chalice_app.configure(stage, stage.options())
            chalice_app.run(stage, "delete")
    # Chalice writes its record last, so a deploy that failed may have left functions outside it.
    for suffix in stage_config.FUNCTION_SUFFIXES:
        with suppress(functions.exceptions.ResourceNotFoundException):
            functions.delete_function(FunctionName=stage.prefix + suffix)

    installs.announce("Deleting the data stack, which takes a final snapshot of MySQL")
    with suppress(rds.exceptions.DBInstanceNotFoundFault):
        rds.modify_db_instance(
            DBInstanceIdentifier=stage.prefix, DeletionProtection=False, ApplyImmediately=True
        )
    _empty(stage, state, stage.region)
    stage.data.delete()

    file = project.root() / ".chalice/config.json"
    config = json.loads(file.read_text())
    if config["stages"].pop(stage.name, None):
        file.write_text(json.dumps(config, indent=2) + "\n")


def _empty(stage: Stage, bucket: str | None, region: str) -> None:
    s3 = stage.client("s3", region)
    with suppress(s3.exceptions.NoSuchBucket):
        while bucket and (found := s3.list_objects_v2(Bucket=bucket).get("Contents")):
            keys = [{"Key": item["Key"]} for item in found]
            s3.delete_objects(Bucket=bucket, Delete={"Objects": keys})
