import os

from arcade_ops.local import backend

os.environ.update(backend.NO_AWS)  # before anything imports Chalice or boto3

from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

pytest_plugins = [
    "tests.support.stack",
    "tests.support.erasure",
    "tests.support.pages",
    "tests.support.aws",
    "tests.support.sockets",
    "tests.support.classroom",
    "tests.support.empires_fixtures",
]


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="add other browsers and long simulations")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        left_out = [item for item in items if item.get_closest_marker("full_only")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]
