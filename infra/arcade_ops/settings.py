"""The command's own settings and folders. The API's are in `chalicelib.settings`."""

import os
import sys
from pathlib import Path

APP_FOLDER = "lambda-arcade"
PACKAGE = Path(__file__).resolve().parent
LOCKS = PACKAGE / "locks"


def checkout() -> Path | None:
    """Return the source tree that this code runs from, or None if it came in a wheel."""
    return PACKAGE.parent.parent if PACKAGE.parent.name == "infra" else None


def user_name() -> str:
    """Return who is running the command, for the arcade's log."""
    return os.environ.get("USER", "")


def cache_folder() -> Path:
    """Return where tools are installed. Checkouts share it, and deleting it loses no data."""
    if chosen := os.environ.get("ARCADE_CACHE_DIR"):
        return Path(chosen).expanduser().resolve()
    return _user_folder("XDG_CACHE_HOME", linux=".cache", mac="Library/Caches")


def default_data_folder() -> Path:
    if root := checkout():
        return root / ".arcade"
    return _user_folder("XDG_DATA_HOME", linux=".local/share", mac="Library/Application Support")


def conda_channel() -> str:
    return os.environ.get("ARCADE_CONDA_CHANNEL") or "conda-forge"


def browser() -> str | None:
    return os.environ.get("ARCADE_BROWSER") or None


def _user_folder(variable: str, *, linux: str, mac: str) -> Path:
    base = os.environ.get(variable) or Path.home() / (mac if sys.platform == "darwin" else linux)
    return Path(base) / APP_FOLDER


def atlas_uri() -> str | None:
    return os.environ.get("ARCADE_ATLAS_URI", "").strip() or None


def aws_endpoint() -> str | None:
    return os.environ.get("AWS_ENDPOINT_URL") or None


def rds_ca_url(region: str) -> str:
    usual = f"https://truststore.pki.rds.amazonaws.com/{region}/{region}-bundle.pem"
    return os.environ.get("ARCADE_RDS_CA_URL") or usual
