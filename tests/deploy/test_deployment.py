"""One deployment's life, on moto. `deployed` is made once, and destroyed near the end."""

import importlib.util
import io
import json
import re
import sys
import zipfile

import pymysql
import pytest
from moto.ses.models import ses_backends

from arcade_ops.rehearsal import certificates
from arcade_ops.rehearsal.account import REGION
from arcade_ops.rehearsal.cloudfront import API, gateway_event
from tests.deploy.stages import HOUSES, PROD, api_ids, failed, live, succeeded
from tests.support.accounts import sign_up
from tests.support.checks import ok, problem
from tests.support.pictures import png
from tests.support.typer import ranking, send, start, words


def health_event(world):
    return gateway_event("GET", "/api/health", {"x-arcade-origin": world.secret("OriginSecret")})


def assert_precompiled(world):
    package = zipfile.ZipFile(io.BytesIO(world.cloud.functions.find(API).code_bytes))
    assert "app.py" in package.namelist()
    for source in (name for name in package.namelist() if name.endswith(".py")):
        compiled = package.read(re.sub(r"([^/]+)\.py$", r"__pycache__/\1.cpython-313.pyc", source))
        assert compiled[4] == 0b11, source  # valid by hash, and checked
        if sys.implementation.cache_tag == "cpython-313":  # each Python hashes in its own way
            assert compiled[:4] == importlib.util.MAGIC_NUMBER, source
            assert compiled[8:16] == importlib.util.source_hash(package.read(source)), source
    return package


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--region", "moon-1"], "not a commercial AWS region"),
        ([], "Set ARCADE_ATLAS_URI"),
        (["--prepare"], "There is no stage prod in eu-west-1"),
    ],
)
def test_inputs_are_checked_before_anything_is_made(world, clone, arguments, message):
    assert message in failed(world.run(clone, "arcade", "deploy", *PROD, *arguments))
    assert world.cloud.stacks == {}


def test_a_dry_run_shows_the_plan_and_only_reads(world, clone):
    world.cloud.client("route53").create_hosted_zone(Name="example.com", CallerReference="1")
    world.cloud.calls.clear()
    plan = succeeded(world.run(clone, "arcade", "deploy", "--domain", "a.example.com", "--dry-run"))
    assert "3. Run chalice deploy" in plan
    assert [call for call in world.cloud.calls if not re.search(" (GET|Get|Describe)", call)] == []


def test_plain_chalice_deploy_refuses_a_clone_that_is_not_set_up(world, clone):
    assert "not set up in this clone" in failed(world.run(clone, "chalice", "deploy", *PROD))


def test_a_logo_set_by_command_reaches_a_browser_as_bytes(deployed, clone, tmp_path):
    (tmp_path / "logo.png").write_bytes(png())

    def set_logo(file):
        flags = ("--logo", str(file), "--json", *PROD)
        done = deployed.run(clone, "arcade", "admin", "settings", *flags)
        return json.loads(succeeded(done))["arcade"]["logo"]

    reply = deployed.viewer.get(
        set_logo(tmp_path / "logo.png"), headers={"Accept": "image/avif,*/*"}
    )
    assert (reply.content, reply.headers["content-type"]) == (png(), "image/png")
    assert "sandbox" in reply.headers["content-security-policy"]
    assert set_logo("") is None


def test_the_zip_serves_a_whole_game_through_cloudfront_within_its_policy(deployed):
    viewer, origin = deployed.viewer, str(deployed.viewer.base_url)
    deployed.cloud.client("ses").verify_email_identity(EmailAddress="arcade@example.com")
    viewer.headers["Origin"] = origin
    sign_up(viewer)
    (mail,) = ses_backends["123456789012"][REGION].sent_messages
    assert f"{origin}/account/verify#" in mail.body
    game = start(viewer).shoot()
    ok(send(viewer, game), 201)
    assert ranking(viewer)[0]["score"] == game.score
    plain = {"player_name": "X", "score": 1, "max_combo": 1}
    problem(viewer.post("/module_c/api/ranking", json=plain), 403, "open_ranking_off")
    assert 'id="root"' in viewer.get("/dungeon/x").text
    preview = viewer.get("/players/Ada", headers={"User-Agent": "Slackbot"}).text
    assert "<title>Ada at Lambda Arcade" in preview
    assert f'content="{origin}/cards/arcade.jpg"' in preview
    assert viewer.get("/cards/arcade.jpg").headers["content-type"] == "image/jpeg"
    assert deployed.cloud.functions.invoke_on_schedule(f"{API}-sweep") is None
    assert deployed.cloud.denied == []


def test_the_socket_functions_admit_only_cloudfront_and_push_within_their_policy(deployed):
    viewer, cloud = deployed.viewer, deployed.cloud
    (api,) = cloud.client("apigatewayv2").get_apis()["Items"]
    origins = cloud.stacks[f"{API}-edge"]["Distribution"]["Properties"]["DistributionConfig"][
        "Origins"
    ]
    assert origins[2]["DomainName"].startswith(api["ApiId"])
    ok(viewer.post("/api/empires/realm"), 201)

    def invoke(handler, id, **event):
        context = {"connectionId": id, "apiId": api["ApiId"], "stage": "live", "domainName": ""}
        return cloud.functions.invoke(
            f"{API}-websocket_{handler}", event | {"requestContext": context}
        )

    query = {
        "queryStringParameters": ok(viewer.post("/api/live/tickets", json={"room": "realm"}), 201)
    }
    assert invoke("connect", "tab", **query) == {"statusCode": 403}
    proof = {"X-Arcade-Origin": deployed.secret("OriginSecret")}
    assert invoke("connect", "tab", headers=proof, **query) == {"statusCode": 200}
    invoke("message", "tab", body='{"say": "ping"}')
    ok(viewer.post("/api/empires/skills", json={"fear": 1}))
    invoke("disconnect", "tab")
    ok(viewer.post("/api/empires/skills", json={"fear": 1}))
    assert [(id, message["is"]) for id, message in cloud.pushed] == [
        ("tab", "pong"),
        ("tab", "changed"),
    ]
    assert cloud.denied == []


def test_the_zip_is_precompiled_and_holds_no_test_or_local_helper(deployed):
    names = assert_precompiled(deployed).namelist()
    assert len(names) == len(set(names))
    assert not [
        n for n in names if re.match("tests|infra|arcade_ops|moto|seed", n) or "google_issuer" in n
    ]


def test_functions_have_a_full_core_a_cap_and_the_vpc_and_the_api_is_throttled(deployed):
    functions = deployed.cloud.client("lambda")
    caps = {}
    for function in functions.list_functions()["Functions"]:
        name = function["FunctionName"]
        assert (function["MemorySize"], function["Runtime"]) == (1769, "python3.13")
        assert len(function["VpcConfig"]["SubnetIds"]) == 2
        caps[name] = functions.get_function_concurrency(FunctionName=name)[
            "ReservedConcurrentExecutions"
        ]
    assert {name.removeprefix(API): cap for name, cap in caps.items()} == {
        "": 40,
        "-sweep": 1,
        "-operate": 2,
        "-backup": 1,
        "-websocket_message": 20,
        "-websocket_connect": 5,
        "-websocket_disconnect": 5,
    }
    assert deployed.cloud.socket_settings["defaultRouteSettings"]["throttlingRateLimit"] == 200
    stage = deployed.cloud.client("apigateway").get_stage(
        restApiId=api_ids(deployed)[0], stageName="live"
    )
    assert stage["methodSettings"]["*/*"]["throttlingRateLimit"] == 400


@pytest.mark.parametrize("headers", [{}, {"x-arcade-origin": "a guess"}])
def test_the_api_refuses_what_did_not_come_through_cloudfront(deployed, headers):
    reply = deployed.cloud.functions.invoke(API, gateway_event("GET", "/api/health", headers))
    assert (reply["statusCode"], json.loads(reply["body"])["code"]) == (403, "direct_access")


def test_the_apps_mysql_user_needs_tls_and_cannot_change_the_schema(deployed):
    login = json.loads(deployed.secret("AppSecret"))
    to = {"host": "127.0.0.1", "port": deployed.mysql_port, "database": "arcade"}
    to |= {"user": login["username"], "password": login["password"]}
    with pytest.raises(pymysql.OperationalError, match="Access denied"):
        pymysql.connect(**to, ssl_disabled=True)
    with pymysql.connect(**to) as connection:
        for change in (
            "CREATE TABLE t (a INT)",
            "DROP TABLE results",
            "ALTER TABLE results ADD a INT",
        ):
            with pytest.raises(pymysql.OperationalError, match="command denied"):
                connection.query(change)


def test_a_mysql_server_with_the_wrong_authority_or_name_is_not_trusted(deployed, tmp_path):
    for change in (
        {"ARCADE_MYSQL_CA": str(certificates.authority(tmp_path).ca)},
        {"ARCADE_MYSQL_URL": f"mysql://localhost:{deployed.mysql_port}/arcade"},
    ):
        assert (
            deployed.cloud.functions.invoke(API, health_event(deployed), **change)["statusCode"]
            == 503
        )


def test_a_warm_function_picks_up_a_rotated_password(deployed, clone):
    ok(deployed.viewer.get("/api/health"))
    before = deployed.secret("AppSecret")
    succeeded(deployed.run(clone, "arcade", "admin", "rotate-password", *PROD))
    assert deployed.secret("AppSecret") != before
    with pymysql.connect(host="127.0.0.1", port=deployed.mysql_port, user="root") as root:
        cursor = root.cursor()
        cursor.execute("SELECT id FROM information_schema.processlist WHERE user = 'arcade_app'")
        assert [cursor.execute("KILL %s", victim) for victim in cursor.fetchall()]
    ok(deployed.viewer.get("/api/health"))


def test_content_and_admin_commands_reach_the_deployment_without_a_deploy(
    deployed, clone, tmp_path
):
    (tmp_path / "words.txt").write_text("cat\nplanet\nlabyrinth\n", "utf-16")
    succeeded(deployed.run(clone, "arcade", "seed", *PROD, tmp_path / "words.txt"))
    assert [entry["word"] for entry in words(deployed.viewer, level=2)] == ["planet"]
    usage = json.loads(succeeded(deployed.run(clone, "arcade", "admin", "usage", *PROD, "--json")))
    assert usage["mysql_mb"] > 0
    assert "No nickname" in failed(deployed.run(clone, "arcade", "admin", "ban", "Nobody", *PROD))


@pytest.mark.full_only
def test_a_second_clone_updates_the_same_api_with_plain_chalice_deploy(deployed):
    second, before = deployed.clone("second"), api_ids(deployed)
    deployed.cloud.unreserved = 10  # as in a new account
    assert "no cap is set" in succeeded(
        deployed.run(second, "arcade", "deploy", *PROD, "--prepare")
    )
    deployed.cloud.unreserved = 1000
    houses = second / "chalicelib/accounts/houses.py"
    houses.write_text(houses.read_text().replace("Still burning", "Shipped"))
    (second / "chalicelib/stores/schema/9998_later.sql").write_text("CREATE TABLE later (a INT);")
    elsewhere = deployed.run(second, "chalice", "deploy", *PROD, AWS_DEFAULT_REGION="us-west-2")
    assert f"Set AWS_DEFAULT_REGION={REGION}" in failed(elsewhere)

    succeeded(deployed.run(second, "chalice", "deploy", *PROD))
    assert api_ids(deployed) == before
    assert "Shipped" in deployed.viewer.get("/api/houses").text
    assert ok(deployed.viewer.get("/api/health"))["pending_migrations"] == [
        "platform/9998_later.sql"
    ]
    assert_precompiled(deployed)

    with (second / "requirements.txt").open("a") as requirements:
        requirements.write("docopt==0.6.2\n")  # published as source only
    assert "vendor/ is out of date" in failed(deployed.run(second, "chalice", "deploy", *PROD))
    assert "no wheel for Lambda" in failed(
        deployed.run(second, "arcade", "deploy", *PROD, "--prepare")
    )


def test_an_upgrade_migrates_first_keeps_old_tabs_working_and_can_be_rolled_back(deployed, clone):
    def script():
        return re.search(r'src="(/assets/[^"]+)"', deployed.viewer.get("/").text)[1]

    old, cloud = script(), deployed.cloud
    before, secret = live(deployed), deployed.secret("AtlasSecret")
    houses, served = (clone / HOUSES).read_text(), deployed.viewer.get("/api/houses").text
    (clone / HOUSES).write_text(houses.replace("Still burning", "A mistake"))
    (clone / "chalicelib/stores/schema/9999_next.sql").write_text("CREATE TABLE next (a INT);")
    with (clone / "static_site/src/main.tsx").open("a") as source:
        source.write("document.body.dataset.release = 'B';\n")
    cloud.calls.clear()
    cloud.fail_on = "s3 PUT .*/index.html"
    another_stages = f"{deployed.atlas_uri}-spare"
    printed = failed(
        deployed.run(clone, "arcade", "deploy", *PROD, "--wait", 0, ARCADE_ATLAS_URI=another_stages)
    )
    cloud.fail_on = None
    (clone / HOUSES).write_text(houses)
    assert "run the command again" in printed
    assert ("is ignored" in printed, deployed.secret("AtlasSecret")) == (True, secret)
    steps = [call.rpartition(API)[2] for call in cloud.calls]
    order = ["-operate/code", "-operate/invocations Migrate", "/code", "-operate/invocations Seed"]
    assert sorted(order, key=steps.index) == order
    assert (script(), ok(deployed.viewer.get("/api/health"))["status"]) == (old, "ok")

    cloud.calls.clear()
    succeeded(deployed.run(clone, "arcade", "deploy", *PROD, "--site-only"))
    uploads = [call.split("/")[2] for call in cloud.calls if re.match("s3 PUT .*edge", call)]
    assert (uploads[0], uploads[-1], script() != old) == ("assets", "index.html", True)
    assert "immutable" in deployed.viewer.get(old).headers["cache-control"]
    for path in ("/", "/sw.js", "/manifest.webmanifest"):
        assert deployed.viewer.get(path).headers["cache-control"] == "no-cache"
    succeeded(deployed.run(clone, "arcade", "deploy", *PROD, "--roll-back-site"))
    assert script() == old
    (release,) = re.findall(r"/assets/release-\w+", deployed.viewer.get("/").text)
    assert old in deployed.viewer.get(f"{release}.json").json()

    succeeded(deployed.run(clone, "arcade", "deploy", *PROD, "--site-only"))
    assert not set(before) & set(live(deployed))
    assert "A mistake" in deployed.viewer.get("/api/houses").text
    assert "Back at" in succeeded(deployed.run(clone, "arcade", "deploy", *PROD, "--rollback"))
    assert (live(deployed), deployed.viewer.get("/api/houses").text) == (before, served)


def test_no_secret_is_in_a_file_a_log_or_a_lambda_variable(deployed, clone):
    password = json.loads(deployed.secret("AppSecret"))["password"]
    seen = [
        *deployed.printed,
        *(file.read_text() for file in (clone / ".chalice").rglob("*.json")),
        str(deployed.cloud.client("lambda").list_functions()),
    ]
    for value in ("hunter2", "admin-password", password, deployed.secret("OriginSecret")):
        assert value not in "".join(seen)


@pytest.mark.ends_deployment
def test_destroy_asks_first_and_then_leaves_nothing(deployed, clone):
    cloud = deployed.cloud
    assert "Nothing was deleted" in failed(
        deployed.run(clone, "arcade", "destroy", *PROD, typed="y\n")
    )
    assert len(api_ids(deployed)) == 1
    assert "Deleting Rest API" in succeeded(
        deployed.run(clone, "arcade", "destroy", *PROD, typed="prod\n")
    )
    assert api_ids(deployed) == cloud.client("lambda").list_functions()["Functions"] == []
    assert cloud.client("apigatewayv2").get_apis()["Items"] == []
    assert cloud.client("s3").list_buckets()["Buckets"] == []
    assert "rds DescribeDBInstances" in cloud.calls
    assert "no stage prod" in failed(deployed.run(clone, "arcade", "destroy", *PROD, "--yes"))


@pytest.mark.full_only
@pytest.mark.ends_deployment
def test_destroy_clears_up_after_a_first_deploy_that_failed_inside_chalice(world, clone):
    cloud, stage = world.cloud, ["--stage", "broken"]
    functions, apis = cloud.client("lambda").list_functions()["Functions"], api_ids(world)
    sockets = cloud.client("apigatewayv2").get_apis()["Items"]
    cloud.fail_on = "POST /v2/apis/.*/routes"
    cut_off = world.run(
        clone, "arcade", "deploy", *stage, "--wait", 0, ARCADE_ATLAS_URI=world.atlas_uri
    )
    cloud.fail_on = None
    assert "`chalice deploy` failed" in cut_off.stdout
    assert len(cloud.client("lambda").list_functions()["Functions"]) == len(functions) + 7
    succeeded(world.run(clone, "arcade", "destroy", *stage, "--yes"))
    assert (cloud.client("lambda").list_functions()["Functions"], api_ids(world)) == (
        functions,
        apis,
    )
    assert cloud.client("apigatewayv2").get_apis()["Items"] == sockets
