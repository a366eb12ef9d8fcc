"""This machine's network addresses, found by listing its interfaces. Nothing is sent."""

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address

import psutil

from arcade_ops.failure import Failure

Address = IPv4Address | IPv6Address
LOOPBACK = IPv4Address("127.0.0.1")
# Containers, virtual machines and VPNs, which the next desk is seldom on.
VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "lxc", "lxd", "cni", "podman"),
    *("vmnet", "vboxnet", "tun", "tap", "utun", "wg", "tailscale", "zt", "ppp"),
)


@dataclass(frozen=True)
class Interface:
    name: str
    address: Address

    def __str__(self) -> str:
        return f"{self.address} ({self.name})"


def of_this_machine() -> list[Interface]:
    """Return the addresses that another device could use, the likeliest first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        Interface(name, ip_address(each.address))
        for name, listed in psutil.net_if_addrs().items()
        for each in listed
        if name in up and each.family in (socket.AF_INET, socket.AF_INET6)
    ]
    return sorted((each for each in found if _can_be_linked_to(each.address)), key=_unlikeliness)


def chosen(given: str) -> Address:
    """Return the address that `--host` names, if it is a wildcard or one of this machine's."""
    try:
        address = LOOPBACK if given == "localhost" else ip_address(given.strip("[]"))
    except ValueError:
        raise Failure(f"--host takes an IP address, not {given!r}. {_choices()}") from None
    listed = [each.address for each in of_this_machine()]
    if not (address.is_unspecified or address.is_loopback or address in listed):
        raise Failure(f"Others cannot reach this machine at {address}. {_choices()}")
    return address


def behind(wildcard: Address) -> list[Interface]:
    """Return the addresses that listening on 0.0.0.0 covers, or on ::, which takes IPv4 too."""
    found = [each for each in of_this_machine() if each.address.version <= wildcard.version]
    if not found:
        raise Failure(f"--host {wildcard} has no address to give out. {_choices()}")
    return found


def origin(address: Address, port: int) -> str:
    host = f"[{address}]" if address.version == 6 else address
    return f"http://{host}" if port == 80 else f"http://{host}:{port}"


def _choices() -> str:
    if found := of_this_machine():
        return f"This machine has {', '.join(map(str, found))}."
    return "This machine is on no network: join the room's, or start a hotspot."


def _can_be_linked_to(address: Address) -> bool:
    """A link-local IPv6 address needs a zone, which browsers refuse."""
    return not (address.is_loopback or (address.version == 6 and address.is_link_local))


def _unlikeliness(interface: Interface) -> tuple[bool, bool, int, bool]:
    address = interface.address
    virtual = interface.name.startswith(VIRTUAL)
    return virtual, address.is_link_local, address.version, not address.is_private
