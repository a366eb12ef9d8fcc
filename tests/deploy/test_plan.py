"""What `arcade deploy --dry-run` and `arcade doctor` say of an empty account."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from arcade_ops import project
from arcade_ops.admin import seeding
from arcade_ops.cli import commands
from arcade_ops.deploy import chalice_app
from arcade_ops.deploy.stage import Stage
from arcade_ops.failure import Failure
from tests.deploy.empty_account import add_edge_stack, answer

MANUAL = (project.root() / "docs/operators/deployment.md").read_text()


@pytest.fixture(autouse=True)
def unchecked_content(monkeypatch):
    """Save a second of each plan. The deployment's own tests check the seed files."""
    monkeypatch.setattr(seeding, "request", lambda *_, **__: None)


def arcade(*arguments):
    return CliRunner().invoke(commands, list(arguments), catch_exceptions=False).output


def steps(*options):
    plan = arcade("deploy", "--dry-run", "--skip-doctor", *options)
    return re.findall(r"^\d+\. (.+?)(?: \(about .*)?$", plan, re.M)


def test_the_manual_lists_the_same_steps_as_the_command(cloud, monkeypatch):
    section = MANUAL.partition("## The first deploy")[2].partition("\n## ")[0]
    usual = re.findall(r"^\d+\. \*\*(.+?)\.?\*\*", section, re.M)
    further = re.findall(r"^\| \*\*(.+?)\*\*", section, re.M)
    assert steps() == usual

    add_edge_stack(cloud, "upgraded")
    monkeypatch.setattr(Stage, "has_function", lambda *_: True)
    fullest = steps("--stage", "upgraded", "--domain", "play.example.com", "--rds-proxy")
    assert sorted(fullest) == sorted(usual + further)


def test_the_chalice_line_keeps_to_a_rehearsals_endpoint(monkeypatch):
    monkeypatch.setattr(chalice_app, "command", lambda: Path("/My Tools/chalice"))
    stage = Stage("spare", "eu-west-1")
    usual = "AWS_DEFAULT_REGION=eu-west-1 '/My Tools/chalice' deploy --stage spare"
    monkeypatch.delenv("AWS_ENDPOINT_URL", raising=False)
    assert chalice_app.line_to_paste(stage) == usual
    monkeypatch.setenv("AWS_ENDPOINT_URL", "http://127.0.0.1:5000")
    assert chalice_app.line_to_paste(stage) == f"AWS_ENDPOINT_URL=http://127.0.0.1:5000 {usual}"


def test_a_dry_run_prices_the_chosen_options_after_the_doctors_checks(cloud):
    def total(*options):
        plan = arcade("deploy", "--dry-run", *options)
        assert re.search("ok +Credentials", plan)
        return float(re.search(r"Total +([\d.]+)", plan)[1])

    assert total("--nat", "instance") <= 35 < total()
    assert [call for call in cloud.calls if not re.search(" (GET|Get|Describe)", call)] == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--budget", "50"], "--budget needs --alarm-email"),
        (["--multi-az"], "Free plan.*--multi-az"),
        (["--nat", "bridge"], "--nat must look like"),
        (["--rollback"], "go with no other choice"),
    ],
)
def test_impossible_options_are_refused_even_without_the_doctor(cloud, arguments, message):
    answer(cloud, "GetAccountPlanState", json.dumps({"accountPlanType": "FREE"}))
    with pytest.raises(Failure, match=message):
        arcade("deploy", "--dry-run", "--skip-doctor", *arguments)


@pytest.mark.parametrize("command", ["doctor", "deploy"])
def test_a_failed_check_stops_the_command_before_any_change(cloud, names, command):
    with pytest.raises(Failure, match=r"failed above \(Domain\)"):
        arcade(command, "--stage", "spare", "--domain", "play.misspelt.example")
    assert [call for call in cloud.calls if not re.search(" (GET|Get|Describe)", call)] == []
