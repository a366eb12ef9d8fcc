from concurrent.futures import ThreadPoolExecutor

import pytest

from arcade_ops.local import databases

NO_SERVERS = dict.fromkeys(databases.URL_SETTINGS, "elsewhere")


@pytest.fixture
def parent(tmp_path, monkeypatch):
    monkeypatch.setenv("ARCADE_CACHE_DIR", str(tmp_path))
    return tmp_path / "throwaway"


def test_many_at_once_leave_each_others_folders_alone(parent):
    def has_its_folder(_):
        with databases.throwaway(NO_SERVERS) as running:
            return (running.folder / databases.URLS_FILE).exists()

    with ThreadPoolExecutor(8) as threads:
        assert all(threads.map(has_its_folder, range(200)))
    assert list(parent.glob("*/")) == []


def test_a_folder_left_by_a_crash_goes_with_the_next_use(parent):
    (parent / "crashed").mkdir(parents=True)
    (parent / "crashed/lock").touch()
    with databases.throwaway(NO_SERVERS) as running:
        assert list(parent.glob("*/")) == [running.folder]
