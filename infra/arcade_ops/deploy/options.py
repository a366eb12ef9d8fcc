"""What the operator chooses for a stage. It is kept with the deployment, so it is said once."""

import re
from urllib.parse import parse_qsl

from msgspec import Struct

from arcade_ops.failure import Failure

ADDRESS = r"[\w.+'-]+@([a-z0-9-]+\.)+[a-z]{2,}"
SHAPES = {
    "domain": (r"([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]+", "arcade.example.com"),
    "google_client_id": (r"[\w-]+\.apps\.googleusercontent\.com", "1-a.apps.googleusercontent.com"),
    "mail_from": (ADDRESS, "arcade@example.com"),
    "alarm_email": (ADDRESS, "you@example.com"),
    "db_class": (r"db\.\w+\.\w+", "db.t4g.small"),
}
UNVERIFIED = ("tlsinsecure", "tlsallowinvalidcertificates", "tlsallowinvalidhostnames")


class Options(Struct):
    domain: str = ""
    google_client_id: str = ""
    mail_from: str = ""
    alarm_email: str = ""
    db_class: str = "db.t4g.micro"
    # Each instance holds one MySQL connection, of a db.t4g.micro's 60, and up to 10 of Atlas's 500.
    concurrency: int = 40
    multi_az: bool = False
    rds_proxy: bool = False
    waf: bool = False


def check(changes: dict[str, object]) -> None:
    """Refuse options that cannot work. An empty value turns a setting off again."""
    if not 1 <= int(str(changes.get("concurrency", 1))) <= 5000:
        raise Failure("--concurrency must be from 1 to 5000.")
    for name, (pattern, example) in SHAPES.items():
        value = changes.get(name)
        given = value or (value == "" and name == "db_class")
        if given and not re.fullmatch(pattern, str(value), re.ASCII):
            raise Failure(f"--{name.replace('_', '-')} must look like {example}, not {value!r}.")


def check_stage(stage: str) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9]{0,15}", stage):
        raise Failure(f"--stage must be up to 16 lower-case letters and digits, not {stage!r}.")


def check_atlas_uri(uri: str) -> None:
    """Refuse a bad connection string without repeating it, since it holds a password."""
    scheme, _, rest = uri.partition("://")
    if scheme not in ("mongodb", "mongodb+srv") or not rest or re.search(r"\s", uri):
        raise Failure("The Atlas connection string must start with mongodb+srv://.")
    if re.search(r"<\w+>", uri):
        raise Failure("The Atlas connection string still has a <placeholder> in it.")
    if rest.count("@") > 1:
        raise Failure("The password in the Atlas connection string must be percent-encoded.")
    query = dict(parse_qsl(uri.partition("?")[2].lower()))
    tls = query.get("tls", query.get("ssl", str(scheme == "mongodb+srv").lower()))
    if tls != "true" or any(query.get(option) == "true" for option in UNVERIFIED):
        raise Failure("The Atlas connection string must use TLS and verify the certificate.")
