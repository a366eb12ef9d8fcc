import json
import re
from fnmatch import fnmatchcase

import pytest

from arcade_ops import project
from arcade_ops.deploy import templates, vendoring
from arcade_ops.local import backend
from arcade_ops.rehearsal.template import allows, listed, resources, route, statements
from chalicelib import catalog
from chalicelib.hall.models import HallQuery
from chalicelib.jobs.sweep import EVERY_MINUTES
from chalicelib.stores import mysql

CACHING_DISABLED = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad"
ALL_VIEWER_EXCEPT_HOST = "b689b0a8-53d0-40ab-baf2-68738e2966ac"
EVERYTHING_ON = {"MailFrom": "a@example.com", "RdsProxy": "true", "MultiAz": "true", "Waf": "true"}
DATA, EDGE = resources("data"), resources("edge")
FULL = resources("data", **EVERYTHING_ON, AlarmEmail="a@example.com")
FULL |= resources("edge", **EVERYTHING_ON, Domain="play.example.com", HostedZone="Z1")
FULL |= resources("monitoring", Topic="<Alarms>", MailConfiguration="<MailConfiguration>")


def of_type(kind, among=FULL):
    return {
        name: r.get("Properties", {}) for name, r in among.items() if r["Type"] == f"AWS::{kind}"
    }


def properties(name, among=FULL):
    return among[name]["Properties"]


def behaviour_of(path):
    behaviours = properties("Distribution")["DistributionConfig"]["CacheBehaviors"]
    return next(each for each in behaviours if fnmatchcase(path, each["PathPattern"]))


def test_the_private_subnets_span_two_zones_and_leave_by_one_fixed_address():
    zones = [properties(f"PrivateSubnet{x}")["AvailabilityZone"]["Fn::Select"][0] for x in "AB"]
    assert zones == [0, 1]
    assert {properties(f"PrivateSubnet{x}Routes")["RouteTableId"] for x in "AB"} == {
        "<PrivateRoutes>"
    }
    (way_out,) = [
        r for r in of_type("EC2::Route").values() if r["RouteTableId"] == "<PrivateRoutes>"
    ]
    assert way_out["NatGatewayId"] == "<Nat>"
    assert properties("Nat")["AllocationId"] == "<NatAddress.AllocationId>"


def test_mysql_is_private_encrypted_backed_up_protected_and_tls_only():
    database = properties("Database", DATA)
    assert (database["Engine"], database["EngineVersion"]) == ("mysql", "8.4")
    assert database["StorageEncrypted"] is database["DeletionProtection"] is True
    assert database["PubliclyAccessible"] is False
    assert database["BackupRetentionPeriod"] >= 7
    assert (
        DATA["Database"]["DeletionPolicy"] == DATA["Database"]["UpdateReplacePolicy"] == "Snapshot"
    )
    assert (database["ManageMasterUserPassword"], "MasterUserPassword" in database) == (True, False)
    assert database["DBParameterGroupName"] == "<DatabaseParameters>"
    assert properties("DatabaseParameters")["Parameters"]["require_secure_transport"] == "1"
    assert properties("DatabaseSubnets")["SubnetIds"] == ["<PrivateSubnetA>", "<PrivateSubnetB>"]
    (way_in,) = properties("DatabaseGroup")["SecurityGroupIngress"]
    assert (way_in["SourceSecurityGroupId"], way_in["FromPort"]) == ("<FunctionGroup>", 3306)
    assert "SecurityGroupIngress" not in properties("FunctionGroup")


def test_the_costly_parts_are_options():
    assert (properties("Database", DATA)["MultiAZ"], properties("Database")["MultiAZ"]) == (
        False,
        True,
    )
    assert not {"Proxy", "Firewall", "Certificate", "Records"} & (DATA | EDGE).keys()
    assert properties("Proxy")["RequireTLS"] is True


def test_buckets_are_private_and_only_this_distribution_reads_the_site():
    assert "SiteBucket" in of_type("S3::Bucket")
    for bucket in of_type("S3::Bucket").values():
        assert list(bucket["PublicAccessBlockConfiguration"].values()) == [True] * 4
    (grant,) = properties("SiteBucketPolicy")["PolicyDocument"]["Statement"]
    assert grant["Principal"] == {"Service": "cloudfront.amazonaws.com"}
    assert grant["Condition"]["StringEquals"]["AWS:SourceArn"].endswith(
        "distribution/<Distribution>"
    )
    site, *_ = properties("Distribution")["DistributionConfig"]["Origins"]
    assert site["OriginAccessControlId"] == "<SiteAccess.Id>"
    assert properties("SiteAccess")["OriginAccessControlConfig"]["SigningBehavior"] == "always"


def test_every_path_is_https_with_the_headers():
    config = properties("Distribution")["DistributionConfig"]
    for behaviour in [config["DefaultCacheBehavior"], *config["CacheBehaviors"]]:
        assert behaviour["ViewerProtocolPolicy"] == "redirect-to-https"
        assert behaviour["ResponseHeadersPolicyId"] == "<SecurityHeaders>"
        assert behaviour["FunctionAssociations"][0]["FunctionARN"] == "<Router.FunctionARN>"
    assert behaviour_of("/ws")["TargetOriginId"] == "sockets"
    assert behaviour_of("/ws")["CachePolicyId"] == CACHING_DISABLED
    assert (
        route("/ws")[0]
        == resources("edge")["Distribution"]["Properties"]["DistributionConfig"]["Origins"][1][
            "OriginPath"
        ]
    )
    assert config["Origins"][1]["CustomOriginConfig"]["OriginProtocolPolicy"] == "https-only"
    assert templates.parse(templates.text("edge"))["Parameters"]["OriginSecret"]["NoEcho"] is True


def test_the_cdn_caches_the_routes_that_ask_for_it_and_no_others():
    for each in (each for group in catalog.every_route() for each in group.all):
        behaviour = behaviour_of(each.path)
        assert behaviour["TargetOriginId"] == "api"
        assert behaviour["OriginRequestPolicyId"] == ALL_VIEWER_EXCEPT_HOST
        assert each.method in behaviour["AllowedMethods"]
        cached = behaviour["CachePolicyId"] != CACHING_DISABLED
        # An added game's replays match the pattern too, and are kept only if they say so.
        assert cached == (each.cache_seconds > 0 or "/replays/" in each.path), each.path
        if cached:
            policy = properties(behaviour["CachePolicyId"].strip("<>"))["CachePolicyConfig"]
            assert policy["MinTTL"] == policy["DefaultTTL"] == 0  # or no-store would be overruled
            assert policy["MaxTTL"] >= each.cache_seconds
            key = policy["ParametersInCacheKeyAndForwardedToOrigin"]
            assert key["CookiesConfig"] == {"CookieBehavior": "none"}
            assert key["HeadersConfig"] == {"HeaderBehavior": "none"}
            assert key["EnableAcceptEncodingGzip"] is behaviour["Compress"] is True


def test_a_cached_reply_is_keyed_by_its_query_and_the_hall_by_nothing_that_it_ignores():
    def query_key(path):
        policy = properties(behaviour_of(path)["CachePolicyId"].strip("<>"))["CachePolicyConfig"]
        return policy["ParametersInCacheKeyAndForwardedToOrigin"]["QueryStringsConfig"]

    for path in ("/module_c/api/words", "/api/dungeon/preview", "/api/platformer/replays/1"):
        assert query_key(path) == {"QueryStringBehavior": "all"}
    assert query_key("/api/hall") == {
        "QueryStringBehavior": "whitelist",
        "QueryStrings": list(HallQuery.__struct_fields__),
    }


def test_the_cdn_neither_keeps_nor_rewrites_an_error():
    assert properties("Distribution")["DistributionConfig"]["CustomErrorResponses"] == [
        {"ErrorCode": code, "ErrorCachingMinTTL": 0} for code in (404, 414, *range(500, 505))
    ]


def test_a_domain_gets_a_certificate_and_records():
    config = properties("Distribution")["DistributionConfig"]
    assert config["Aliases"] == [properties("Certificate")["DomainName"]] == ["play.example.com"]
    assert config["ViewerCertificate"]["MinimumProtocolVersion"] == "TLSv1.2_2021"
    assert [record["Type"] for record in properties("Records")["RecordSets"]] == ["A", "AAAA"]


def test_the_firewall_lets_long_input_logs_through():
    group = properties("Firewall")["Rules"][1]["Statement"]["ManagedRuleGroupStatement"]
    assert {"Name": "SizeRestrictions_BODY", "ActionToUse": {"Count": {}}} in group[
        "RuleActionOverrides"
    ]
    assert properties("Distribution")["DistributionConfig"]["WebACLId"] == "<Firewall.Arn>"


def test_the_policy_allows_only_our_scripts_and_googles_and_is_sent_locally_too(api):
    headers = templates.security_headers()
    policy = {n: rest for n, *rest in map(str.split, headers["Content-Security-Policy"].split(";"))}
    assert policy["default-src"] == policy["frame-ancestors"] == ["'none'"]
    assert policy["script-src"] == ["'self'", "https://accounts.google.com/gsi/client"]
    assert all(
        "https://accounts.google.com/gsi/" in policy[n] for n in ("frame-src", "connect-src")
    )
    assert headers["Cross-Origin-Opener-Policy"] == "same-origin-allow-popups"
    assert headers["Strict-Transport-Security"] == "max-age=31536000"
    for path in ("/", "/api/health"):
        assert {name: api.get(path).headers[name] for name in headers} == headers


@pytest.mark.parametrize(
    "page", ["/", "/dungeon/x", "/module_c/", "/account/reset", "/v1.2/x", "/apiary"]
)
def test_the_router_turns_a_page_into_the_app(page):
    assert route(page)[0] == "/index.html"


@pytest.mark.parametrize("path", ["/api/x", "/module_c/api/words", "/assets/a-1.js", "/icon.svg"])
def test_the_router_leaves_files_and_the_api_alone(path):
    assert route(path)[0] == path


def test_the_router_overwrites_a_forged_address():
    headers = route("/api/me", {"X-Arcade-Viewer": "198.51.100.1"}, ip="203.0.113.7").headers
    assert headers == {"x-arcade-viewer": "203.0.113.7"}


def test_roles_name_each_action_and_resource_and_players_code_cannot_be_the_administrator():
    for role in ("AppRole", "OperateRole", "ProxyRole"):
        assert list(statements(FULL[role])), role
        for statement in statements(FULL[role]):
            assert not any("*" in action for action in listed(statement["Action"]))
            assert "*" not in listed(statement["Resource"])
    admin = ("secretsmanager:GetSecretValue", "<Database.MasterUserSecret.SecretArn>")
    assert (allows(FULL["AppRole"], *admin), allows(FULL["OperateRole"], *admin)) == (False, True)
    assert not allows(DATA["AppRole"], "ses:SendEmail")


def test_mail_may_go_through_any_identity_and_configuration_set_but_only_from_the_sender():
    for resource in ("identity/example.com", "configuration-set/my-first-configuration-set"):
        arn = f"arn:aws:ses:eu-west-1:123456789012:{resource}"
        assert allows(FULL["AppRole"], "ses:SendEmail", arn, {"ses:FromAddress": "a@example.com"})


def test_backups_expire_outlive_the_stack_and_are_closed_to_players_code():
    rules = properties("BackupBucket")["LifecycleConfiguration"]["Rules"]
    days = {r["Prefix"]: r["ExpirationInDays"] for r in rules if "ExpirationInDays" in r}
    assert days == {"nightly/": 14, "transfer/": 2}
    assert DATA["BackupBucket"]["DeletionPolicy"].startswith("Retain")
    for action in ("s3:GetObject", "s3:PutObject", "s3:DeleteObject"):
        assert allows(FULL["OperateRole"], action, "arn:aws:s3:::<BackupBucket>/nightly/1")
        assert not allows(FULL["AppRole"], action)


def test_rds_is_as_strict_as_the_server_that_the_tests_run_on(clean_databases):
    (local,) = mysql.column("SELECT @@GLOBAL.sql_mode")
    assert "STRICT_TRANS_TABLES" in local
    assert properties("DatabaseParameters")["Parameters"]["sql_mode"] == local


def test_every_aws_call_in_the_code_is_allowed_and_has_its_model_in_the_package():
    code = "".join(
        f.read_text() for f in (project.root() / "chalicelib").rglob("*.py") if f.name != "aws.py"
    )
    # Only backups keep their client, and only operations make them.
    kept = {
        "get_object": "GetObject",
        "put_object": "PutObject",
        "delete_object": "DeleteObject",
        "get_paginator": "ListBucket",
    }
    for method in re.findall(r"\b_s3\.(\w+)\(", code):
        assert allows(FULL["OperateRole"], f"s3:{kept[method]}"), method
    code = code.replace('aws.client("s3"', "", 1)
    calls = re.findall(r'aws\.client\("(\w+)".*?\)\.(\w+)\(', code)
    assert (len(calls), "boto3" in re.findall(r"import (\w+)", code)) == (
        code.count("aws.client("),
        False,
    )
    assert {"s3", *(service for service, _ in calls)} == vendoring.AWS_SERVICES
    for service, method in calls:
        action = f"{service.removesuffix('v2')}:{method.title().replace('_', '')}"
        if service == "apigatewaymanagementapi":
            action = "execute-api:ManageConnections"
        assert allows(FULL["AppRole"], action), action


def test_every_function_has_a_log_group_that_expires_and_every_alarm_is_heard():
    app = backend.load_app()
    names = ["", *(f"-{f.name}" for f in [*app.event_sources, *app.pure_lambda_functions])]
    names += [
        f"-websocket_{route.strip('$').replace('default', 'message')}"
        for route in app.websocket_handlers
    ]
    groups = {g["LogGroupName"]: g["RetentionInDays"] for g in of_type("Logs::LogGroup").values()}
    assert groups.keys() == {f"/aws/lambda/lambda-arcade-prod{name}" for name in names}
    assert {each["LogGroupName"] for each in of_type("Logs::MetricFilter").values()} < groups.keys()
    for alarm in of_type("CloudWatch::Alarm").values():
        assert alarm["AlarmActions"] == ["<Alarms>"]
        assert alarm["AlarmName"].startswith("lambda-arcade-prod-")
    # Whoever invokes `operate` sees it fail.
    unwatched = {group.rpartition("/")[2] for group in groups} - watched("Errors").keys()
    assert unwatched == {"lambda-arcade-prod-operate"}


def watched(metric):
    """Return the alarm on this metric, for each function or API that has one."""
    return {
        each["Dimensions"][0]["Value"]: alarm
        for alarm in of_type("CloudWatch::Alarm").values()
        for each in [
            alarm,
            *(m.get("MetricStat", {}).get("Metric", {}) for m in alarm.get("Metrics", [])),
        ]
        if each.get("MetricName") == metric
    }


def test_one_throttled_player_a_5xx_from_the_gateway_and_a_stalled_or_failed_job_all_alarm():
    api = "lambda-arcade-prod"
    assert {name: a["Threshold"] for name, a in watched("Throttles").items()} == dict.fromkeys(
        [api, f"{api}-websocket_connect", f"{api}-websocket_message"], 1
    )
    assert list(watched("5XXError")) == [api]
    sweep, backup = (watched("Errors")[f"{api}-{job}"] for job in ("sweep", "backup"))
    assert (sweep["TreatMissingData"], sweep["Period"]) == ("breaching", EVERY_MINUTES * 60)
    # One of a night's calls failing is enough, whatever the others did.
    assert (backup["Statistic"], backup["Threshold"]) == ("Sum", 1)
    (grant,) = properties("Publishers")["PolicyDocument"]["Statement"]
    assert {"cloudwatch.amazonaws.com", "ses.amazonaws.com"} == set(grant["Principal"]["Service"])


def test_the_dashboard_is_json_and_shows_every_alarm():
    alarms, *graphs = json.loads(properties("Dashboard")["DashboardBody"])["widgets"]
    assert alarms["properties"]["alarms"] == [f"<{n}.Arn>" for n in of_type("CloudWatch::Alarm")]
    # Beyond 50, a dashboard is never among an account's free three.
    assert 0 < sum(len(graph["properties"]["metrics"]) for graph in graphs) <= 50
