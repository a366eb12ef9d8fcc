"""The timer that stands in for EventBridge while a rehearsal serves."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from arcade_ops.rehearsal import rehearse
from arcade_ops.rehearsal.functions import Functions


def test_it_goes_on_after_the_stage_is_destroyed(tmp_path, monkeypatch):
    none_deployed = Functions(tmp_path, endpoint=str, trusted=tmp_path)
    ctrl_c_in_the_second_wait = Mock(side_effect=[None, KeyboardInterrupt])
    monkeypatch.setattr(rehearse, "time", SimpleNamespace(sleep=ctrl_c_in_the_second_wait))
    with pytest.raises(KeyboardInterrupt):
        rehearse._sweep_for_ever(SimpleNamespace(cloud=SimpleNamespace(functions=none_deployed)))
