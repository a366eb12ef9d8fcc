import pytest

from chalicelib import settings


def test_open_ranking_is_on_locally_and_off_on_lambda_unless_set():
    on_lambda = {"AWS_LAMBDA_FUNCTION_NAME": "arcade"}
    assert settings.read({}).open_ranking
    assert not settings.read(on_lambda).open_ranking
    assert settings.read(on_lambda | {"ARCADE_OPEN_RANKING": " True "}).open_ranking
    assert not settings.read({"ARCADE_OPEN_RANKING": "0"}).open_ranking


def test_a_mysql_url_is_decoded():
    address = settings.mysql_address("mysql://me:p%40ss@db.example/games")
    assert address == settings.MySqlAddress("db.example", 3306, "me", "p@ss", "games")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ARCADE_MYSQL_URL", "postgres://me:secret@db/x"),
        ("ARCADE_MYSQL_URL", "mysql://me:secret@db:port/x"),
        ("ARCADE_MONGO_URL", "me:secret@db"),
        ("ARCADE_OPEN_RANKING", "perhaps"),
        ("ARCADE_PUBLIC_ORIGIN", "example.com/play"),
    ],
)
def test_a_bad_setting_is_named_without_its_password(name, value):
    with pytest.raises(settings.BadSetting, match=name) as refused:
        settings.read({name: value})
    assert "secret" not in str(refused.value)
