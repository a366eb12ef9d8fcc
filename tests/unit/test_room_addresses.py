"""What `arcade play --host` accepts and prints. The interfaces are made up, and nothing binds."""

import io
import re
import socket
import sys
from ipaddress import ip_address
from types import SimpleNamespace

import psutil
import pytest
import segno

from arcade_ops.failure import Failure
from arcade_ops.local import addresses, invitation
from arcade_ops.local.room import Room
from arcade_ops.toolchain import website

LAPTOP = {
    "lo": ["127.0.0.1", "::1"],
    "docker0": ["172.17.0.1"],
    "eth0": ["169.254.3.4"],
    "unplugged": ["10.0.0.9"],
    "wlan0": ["fd00::5", "fe80::1%wlan0", "192.168.1.23"],
}


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    def entry(address):
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return SimpleNamespace(family=family, address=address)

    def listed():
        hardware = SimpleNamespace(family=psutil.AF_LINK, address="02:00:00:00:00:01")
        return {name: [hardware, *map(entry, each)] for name, each in made_up.items()}

    def states():
        return {name: SimpleNamespace(isup=name != "unplugged") for name in made_up}

    made_up = dict(LAPTOP)
    monkeypatch.setattr(psutil, "net_if_addrs", listed)
    monkeypatch.setattr(psutil, "net_if_stats", states)
    monkeypatch.setattr(socket, "socket", lambda *_: pytest.fail("opened a socket"))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: pytest.fail("looked up a name"))
    return made_up


@pytest.fixture
def printed(monkeypatch, tmp_path):
    def welcome(host, port=8000, origin=None, encoding="utf-8"):
        room = Room.on(addresses.chosen(host), port, tmp_path, public_origin=origin)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", terminal := io.TextIOWrapper(io.BytesIO(), encoding))
            invitation.welcome(room, tmp_path, open_browser=False)
        return terminal.buffer.getvalue().decode(encoding)

    return welcome


def addresses_in(text):
    return re.findall(r" at (http.*)", text)


def test_the_wildcard_gives_out_the_rooms_network_before_the_others(printed):
    assert addresses_in(printed("0.0.0.0")) == [
        "http://192.168.1.23:8000",
        "http://169.254.3.4:8000 (eth0)",
        "http://172.17.0.1:8000 (docker0)",
    ]
    assert addresses_in(printed("::"))[:2] == [
        "http://192.168.1.23:8000",
        "http://[fd00::5]:8000 (wlan0)",
    ]


def test_one_address_is_given_out_alone_or_under_the_operators_name_for_it(printed):
    assert addresses_in(printed("172.17.0.1", port=80)) == ["http://172.17.0.1"]
    assert addresses_in(printed("[fd00::5]")) == ["http://[fd00::5]:8000"]
    named = printed("192.168.1.23", origin="http://laptop.local:8000")
    assert addresses_in(named) == ["http://laptop.local:8000", "http://192.168.1.23:8000"]


def test_the_qr_code_holds_the_address(printed):
    lines = [line for line in printed("0.0.0.0").splitlines() if "█" in line or "▀" in line]
    dark = [[int(cell not in lit) for cell in line] for line in lines for lit in ("█▀", "█▄")]
    wanted = [list(row) for row in segno.make_qr("http://192.168.1.23:8000").matrix_iter()]
    assert dark[: len(wanted)] == wanted


def test_a_terminal_without_block_characters_still_gets_the_address(printed):
    assert addresses_in(printed("192.168.1.23", encoding="ascii")) == ["http://192.168.1.23:8000"]


def test_it_warns_of_plain_traffic_and_of_too_wide_or_narrow_a_reach(printed, interfaces):
    def warnings(host):
        return re.findall("not encrypted|whole internet|Only this computer", printed(host))

    assert warnings("0.0.0.0") == ["not encrypted"]
    assert warnings("localhost") == ["not encrypted", "Only this computer"]
    interfaces["eth0"] = ["1.2.3.4"]
    assert warnings("0.0.0.0") == ["not encrypted", "whole internet"]


@pytest.mark.parametrize(
    "host", ["", "laptop.local", "192.168.1.23:80", "192.168.1.99", "10.0.0.9", "fe80::1%wlan0"]
)
def test_an_address_that_cannot_serve_is_answered_with_those_that_can(host):
    with pytest.raises(Failure, match=r"This machine has 192\.168\.1\.23 \(wlan0\), fd00::5"):
        addresses.chosen(host)


def test_a_machine_on_no_network_is_told_so(interfaces):
    for name in LAPTOP.keys() - {"lo"}:
        del interfaces[name]
    with pytest.raises(Failure, match="on no network"):
        addresses.behind(ip_address("0.0.0.0"))


def test_the_site_calls_nothing_that_only_a_secure_context_has():
    """Each of these may be used behind `?.`, and the clipboard through `copyText`."""
    unguarded = re.compile(
        r"crypto\.(randomUUID\(|subtle\.)"
        r"|navigator\.(clipboard|locks|wakeLock|storage|keyboard|mediaDevices)\."
        r"|navigator\.getGamepads\("
    )
    sources = [
        file for file in (website.folder() / "src").rglob("*.ts*") if ".test." not in file.name
    ]
    assert [file.name for file in sources if unguarded.search(file.read_text())] == ["copy.ts"]
