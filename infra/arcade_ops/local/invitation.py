"""What `arcade play --host` prints: a QR code, the address, and what to beware of."""

import io
from pathlib import Path

from rich.console import Console
from rich.text import Text

from arcade_ops.local import addresses, hosting
from arcade_ops.local.room import Room

NOT_ENCRYPTED = (
    "Traffic is not encrypted: others on this network can read passwords and take over logins. "
    "Nobody should use a password that they use elsewhere."
)


def welcome(room: Room, data: Path, *, open_browser: bool) -> None:
    console = Console(highlight=False, soft_wrap=True, markup=False, emoji=False)
    with console:  # in one write
        console.print()
        console.print(_qr_code(room.origin, blocks=not console.options.ascii_only))
        hosting.say_open(console, room.origin)
        for each in room.reached_at:
            if (other := addresses.origin(each.address, room.port)) != room.origin:
                console.print(f"  also at {other}" + (f" ({each.name})" if each.name else ""))
        for warning in _warnings(room):
            console.print(warning, style="bold yellow")
        console.print("The stand-in Google sign-in, plain ranking posts and /local are off.")
        console.print(f"Mail is not sent, but written to {room.mail.path}.")
        hosting.say_where_data_is(console, data)
    if open_browser:
        hosting.open_in_browser(room.origin)


def _warnings(room: Room) -> list[str]:
    reached_at = [each.address for each in room.reached_at]
    found = [NOT_ENCRYPTED]
    if public := [str(address) for address in reached_at if address.is_global]:
        found.append(f"Without a firewall, the whole internet can reach {', '.join(public)}.")
    if all(address.is_loopback for address in reached_at):
        found.append("Only this computer can reach a loopback address. Try --host 0.0.0.0.")
    return found


def _qr_code(address: str, *, blocks: bool) -> Text:
    """Draw the light squares, in colours that hold on a light terminal as on a dark one."""
    import segno

    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, compact=blocks)
    return Text.from_ansi(drawn.getvalue().rstrip("\n"), style="bright_white on black")
