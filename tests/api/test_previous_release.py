"""A deploy migrates first and a rollback ends in the smoke test, so old code meets new data."""

import pytest

from arcade_ops.deploy import smoke
from arcade_ops.local import backend
from arcade_ops.toolchain import website
from chalicelib.content import kinds
from tests.support import previous_release
from tests.support.sockets import in_a_thread


@pytest.mark.full_only
def test_its_code_passes_todays_smoke_test_on_todays_databases(servers, usual_content, tmp_path):
    old = previous_release.checkout(tmp_path)
    with backend.scratch_databases(servers):
        backend.migrate()
        kinds.load(usual_content, from_seed_folder=True)
        with previous_release.served(old, website.built()) as address:
            in_a_thread(smoke.run, address)
