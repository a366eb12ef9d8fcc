import pytest

from arcade_ops.deploy import options
from arcade_ops.failure import Failure


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("domain", "https://example.com"),
        ("domain", "localhost"),
        ("google_client_id", "GOCSPX-secret"),
        ("mail_from", "a@example.com\nBcc: b@example.com"),
        ("db_class", ""),
        ("concurrency", 0),
    ],
)
def test_a_bad_option_is_named(name, value):
    with pytest.raises(Failure, match=f"--{name.replace('_', '-')} must"):
        options.check({name: value})


@pytest.mark.parametrize(
    ("uri", "cause"),
    [
        ("mysql://me:hunter2@db", "must start with"),
        ("mongodb+srv://me:<db_password>@db.example", "placeholder"),
        ("mongodb+srv://me:hunter2@x@db.example", "percent-encoded"),
        ("mongodb://me:hunter2@db.example", "must use TLS"),
        ("mongodb+srv://me:hunter2@db.example/?tlsInsecure=true", "verify"),
    ],
)
def test_a_bad_atlas_uri_is_refused_without_repeating_it(uri, cause):
    with pytest.raises(Failure, match=cause) as refused:
        options.check_atlas_uri(uri)
    assert "hunter2" not in str(refused.value)
