"""`arcade play --host`, on a second loopback address, under a name that is no secure context.

Only Chromium knows that name, so `page.request`, which would look it up, is of no use here.
"""

import re
import socket
import stat
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx
import psutil
import pytest
from playwright.sync_api import expect

from arcade_ops.local.google_issuer import LocalIssuer
from chalicelib.accounts.signup import SIGN_UPS
from chalicelib.web.limits import CLASS_SIZE
from tests.support import account_page, dungeon_page, empires_page, hopper_page, typer_page
from tests.support.accounts import bearer, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.classroom import Classroom
from tests.support.commands import arcade as command
from tests.support.commands import playing
from tests.support.pages import PHONE, ROOM_ADDRESS, ROOM_NAME, button
from tests.support.typer import API

SECURE_ONLY = """[isSecureContext, crypto.randomUUID, crypto.subtle, navigator.clipboard,
    navigator.share, navigator.serviceWorker, navigator.locks, navigator.wakeLock].some(Boolean)"""


@contextmanager
def hosting(folder, **variables):
    with playing(folder, "--host", ROOM_ADDRESS, "--data", folder / "data", **variables) as running:
        running.port = urlsplit(running.address).port
        running.named = f"http://{ROOM_NAME}:{running.port}"
        yield running


@pytest.fixture
def room(tmp_path, database_urls, clean_databases):
    with hosting(tmp_path, **database_urls, ARCADE_OPEN_RANKING="on") as running:
        yield running


@pytest.fixture
def arcade(room):
    """Point `new_client` and `open_socket` at the room."""
    return room.address


def test_a_phone_joins_a_race_by_a_copied_link_and_the_stand_ins_are_off(room, api, new_page):
    assert room.address == f"http://{ROOM_ADDRESS}:{room.port}"
    assert ("█" in room.output, "not encrypted" in room.output) == (True, True)
    for path in ("google/token", "google/keys", "google/client.js", "ses/v2/email/outbound-emails"):
        assert {api.request(how, f"/local/{path}").status_code for how in ("GET", "POST")} == {404}
    assert ok(api.get("/api/auth/visit"))["google"] is None
    problem(api.get("/api/me", headers=bearer(LocalIssuer().token("a@b.cd"))), 401, "google_off")
    record = {"player_name": "Forged", "score": 999, "max_combo": 1}
    problem(api.post(f"{API}/ranking", json=record), 403, "open_ranking_off")
    elsewhere = {"Origin": "http://localhost:8000"}
    problem(api.post("/api/auth/guest", headers=elsewhere), 403, "foreign_origin")
    moved = api.get("/cybertyper?a=1", headers={"Host": "localhost:8000", "Accept": "text/html"})
    assert moved.headers["Location"] == f"{room.address}/cybertyper?a=1"

    opened = ok(api.post(f"{API}/races", json={"player_name": "Ann", "level": 3}), 201)
    link = f"{room.named}/cybertyper/race/{opened['id']}"
    page = new_page(room.named, PHONE)
    page.goto(link)
    assert not page.evaluate(SECURE_ONLY)
    page.get_by_label("Your name").fill("Bo")
    button(page, "Join").click()
    expect(typer_page.racers(page).last).to_have_text(re.compile("Bo.*ready"))  # by its socket
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    page.set_content("<input autofocus>")
    page.locator("input").press("Control+V")
    expect(page.locator("input")).to_have_value(link)


@pytest.mark.full_only
def test_every_game_plays_without_a_secure_context(room, new_page):
    page = new_page(room.named, service_workers="allow")
    page.goto("/cybertyper")
    typer_page.begin(page)
    typer_page.shoot(page)
    typer_page.end_run(page)
    expect(typer_page.top_five(page).first).to_contain_text("Ada")

    dungeon_page.buy_even_scores(page)
    dungeon_page.press(page, "Warrior")
    dungeon_page.at_version(page, 1)

    page.goto("/empires")
    page.get_by_text("Foxglen").first.click()
    button(page, "Found your realm").click()
    expect(empires_page.marker(page, empires_page.CROWS)).to_be_visible()

    hopper_page.open_stages(page)
    hopper_page.begin(page, hopper_page.stage_card(page, "1-1"))
    hopper_page.play(page, [[30, 0]])


@pytest.mark.full_only
def test_mail_reaches_the_operator_and_not_the_projector(room, api, new_page, tmp_path):
    sign_up(api)
    page = new_page(room.named)
    page.goto("/")
    account_page.open_entrance(page)
    expect(page.get_by_role("button", name="Continue with Google")).to_have_count(0)
    account_page.submit_login(page)
    expect(account_page.shown_name(page)).to_have_text("Ada")
    account_page.shown_name(page).click()
    expect(page.get_by_text("mail stays on the computer that runs the arcade")).to_be_visible()
    forged = {"Host": "forged.test"}
    ok(api.post("/api/auth/reset-mail", json={"email": "ada@example.com"}, headers=forged))

    kept = tmp_path / "data/mail.txt"
    links = dict(re.findall(rf"{room.address}/account/(\w+)#(\S+)", kept.read_text()))
    assert list(links) == ["verify", "reset"]
    assert ok(api.post("/api/auth/verify", json={"token": links["verify"]}))["email_verified"]
    assert not any(secret in room.output for secret in (*links.values(), "ada@example.com"))
    assert stat.S_IMODE(kept.stat().st_mode) == 0o600
    assert (room.stop(), kept.exists()) == (0, False)


@pytest.mark.full_only
def test_a_forwarded_for_header_buys_no_more_tries(api):
    def statuses():
        # Twice the allowance, in case its window ends meanwhile.
        for n in range(2 * SIGN_UPS.times * CLASS_SIZE + 1):
            names = ("X-Forwarded-For", "X-Real-IP", "X-Arcade-Viewer")
            claimed = dict.fromkeys(names, f"127.1.{n // 250}.{n % 250}")
            body = {"nickname": "Ada", "house": "owlmoor"}
            yield api.post("/api/auth/signup", json=body, headers=claimed).status_code

    assert 429 in statuses()


@pytest.mark.full_only
def test_thirty_arrive_at_once_and_race(room, new_client, open_socket):
    def load(api):
        assets = re.findall(r'"(/assets/[^"]+)"', api.get("/").text)
        return {api.get(path).status_code for path in [*assets, "/api/hall", "/api/auth/visit"]}

    assert at_once(load, [new_client() for _ in range(30)]) == [{200}] * 30
    race = Classroom(new_client, open_socket, mode="sprint", seconds=30)
    pupils = race.admit(*(f"Pupil {number}" for number in range(30)))
    race.start()
    assert len({view["ticket"]["id"] for view in at_once(race.seen_by, pupils)}) == 30


@pytest.mark.full_only
def test_only_the_site_leaves_the_usual_loopback_address(tmp_path):
    with hosting(tmp_path) as running:
        listening = [
            each.laddr.ip
            for process in (psutil.Process(running.process.pid), *running.children)
            for each in process.net_connections()
            if each.status == psutil.CONN_LISTEN
        ]
        assert listening == [ROOM_ADDRESS, "127.0.0.1", "127.0.0.1"]
        status = command("status", "--data", tmp_path / "data")
        assert (status.returncode, f"ok, at {running.address}" in status.stdout) == (0, True)

        with pytest.raises(httpx.ConnectError):  # as a phone does that tries HTTPS first
            httpx.get(running.address.replace("http", "https"), trust_env=False)
        with socket.create_connection((ROOM_ADDRESS, running.port)) as stray:
            stray.sendall(b"GET / HTTP/1.1\r\nno header\r\n\r\n")
            assert b" 400 " in stray.recv(100)
        assert running.stop() == 0
        assert "Traceback" not in running.output
        assert "no header" in (tmp_path / "data/logs/web.log").read_text()
