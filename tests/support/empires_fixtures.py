"""Players who have a realm, and the dice that their parties roll."""

import pytest

from chalicelib.games.empires import service
from tests.support.accounts import sign_up
from tests.support.empires import Loaded, found


@pytest.fixture
def lucky_dice(monkeypatch):
    """Every party succeeds, until a test sets `succeeds` to False."""
    loaded = Loaded(succeeds=True)
    monkeypatch.setattr(service, "new_dice", lambda: loaded)
    return loaded


@pytest.fixture
def ruler(api):
    """A member with a new realm."""
    sign_up(api)
    found(api)
    return api


@pytest.fixture
def guest_ruler(new_client):
    found(api := new_client(), house="foxglen")
    return api
