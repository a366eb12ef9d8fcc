"""The privacy page says what the code does."""

import gc
import re
from datetime import timedelta

from arcade_ops.deploy import options, templates
from arcade_ops.local import request_log
from arcade_ops.toolchain import website
from chalicelib import catalog
from chalicelib.accounts import deletion, recovery, sessions
from chalicelib.clubs import login_codes
from chalicelib.duels import store as duels
from chalicelib.games.cybertyper import races
from chalicelib.games.dungeon import keeping
from chalicelib.runs import retention, tickets
from chalicelib.web import idempotency, limits

SOURCES = website.folder() / "src"
POLICY = (SOURCES / "shell/privacy/policy.html").read_text()
STATED = r'<b data-period="([\w-]+)">([^<]+)</b>'


def in_words(period):
    unit = "day" if period >= timedelta(days=1) else "hour"
    count = period / timedelta(**{f"{unit}s": 1})
    return f"{count:g} {unit}{'s' * (count != 1)}"


def resources(kind):
    every = templates.parse(templates.text("data"))["Resources"].values()
    return [resource["Properties"] for resource in every if resource["Type"] == kind]


def longest_rate_limit():
    assert catalog.every_route()  # which has loaded every module that declares one
    return max(each.seconds for each in gc.get_objects() if type(each) is limits.Limit)


def test_each_period_is_the_codes():
    groups = {
        str(g["LogGroupName"]): g["RetentionInDays"] for g in resources("AWS::Logs::LogGroup")
    }
    (operations,) = [days for name, days in groups.items() if "-operate" in name]
    (logs,) = {days for name, days in groups.items() if "-operate" not in name}
    (nightly,) = [
        rule["ExpirationInDays"]
        for bucket in resources("AWS::S3::Bucket")
        for rule in bucket.get("LifecycleConfiguration", {}).get("Rules", [])
        if rule.get("Prefix") == "nightly/"
    ]
    days = {
        "dungeon": keeping.ABANDONED_AFTER_DAYS,
        "logs": logs,
        "operations": operations,
        "nightly": nightly,
        "rds": options.Options().backup_days,
        "rds-most": options.RANGES["backup_days"][1],
    }
    periods = {name: timedelta(days=count) for name, count in days.items()} | {
        "guest": deletion.IDLE_GUESTS_KEPT - timedelta(days=1),  # "about a day after"
        "race": timedelta(milliseconds=races.KEPT_MS),
        "ticket": tickets.LIFETIME + tickets.KEPT_AFTER_EXPIRY,
        "replay": retention.REVIEWED_AFTER,
        "login": sessions.LIFETIME,
        "limits": timedelta(seconds=longest_rate_limit()),
        "club-code": login_codes.LIFETIME,
        "duel": duels.OPEN_FOR + duels.KEPT_AFTER_CLOSING,
        "repeats": idempotency.KEPT,
        **recovery.LIFETIMES,
    }
    true = {(name, in_words(period)) for name, period in periods.items()}
    assert set(re.findall(STATED, POLICY)) == true | {
        ("local-logs", f"{2 * request_log.FILE_MB} MB")
    }
    assert not re.search(r"\d+\s+(minute|hour|day|week|month|year)", re.sub(STATED, "", POLICY))


def test_each_cookie_is_named():
    (googles,) = re.findall(r'const COOKIE = "(\w+)"', (SOURCES / "kit/google.ts").read_text())
    named = set(re.findall(r"<code>(\w+)</code>", POLICY))
    assert named == {sessions.COOKIE, sessions.LEFT_BEHIND, googles}
