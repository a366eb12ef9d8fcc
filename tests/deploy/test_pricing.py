import re

import pytest

from arcade_ops import project
from arcade_ops.deploy import pricing
from arcade_ops.deploy.options import Options
from arcade_ops.rehearsal.template import resources


def idle(**chosen):
    return pricing.total(pricing.monthly(Options(**chosen)))


def test_a_nat_instance_brings_the_idle_bill_within_35_dollars():
    assert idle(nat="instance") <= 35 < 60 < idle()


def test_the_bill_counts_what_the_templates_make():
    data, monitoring = resources("data"), resources("monitoring")
    alarms = [r["Properties"] for r in monitoring.values() if r["Type"].endswith("::Alarm")]
    recipe = resources("nat")["Recipe"]["Properties"]["LaunchTemplateData"]
    assert {
        "NAT_DISK_GB": recipe["BlockDeviceMappings"][0]["Ebs"]["VolumeSize"],
        "DATABASE_GB": int(data["Database"]["Properties"]["AllocatedStorage"]),
        # RDS keeps one more, the administrator's.
        "SECRETS": 1 + sum(r["Type"].endswith("::Secret") for r in data.values()),
        "ALARM_METRICS": sum(str(alarm).count("'MetricName'") for alarm in alarms),
        "FIREWALL_RULES": len(resources("edge", Waf="true")["Firewall"]["Properties"]["Rules"]),
    }.items() <= vars(pricing).items()


def test_a_class_with_no_known_price_is_not_shown_as_free():
    table = pricing.table(Options(db_class="db.x2g.16xlarge", rds_proxy=True))
    assert re.search(r"db.x2g.16xlarge\) +unpriced\n  RDS Proxy +unpriced", table)
    assert "Total, of what is priced" in table


@pytest.mark.parametrize(
    ("option", "dollars"), [("multi_az", 13.98), ("rds_proxy", 21.90), ("waf", 7.00)]
)
def test_each_option_adds_its_list_price(option, dollars):
    assert idle(**{option: True}) - idle() == pytest.approx(dollars)


def test_the_docs_give_the_totals_that_a_dry_run_shows():
    row = f"| **Total** | **{idle():.2f}** | **{idle(nat='instance'):.2f}** |"
    assert row in (project.root() / "docs/operators/costs.md").read_text()
