import time

import pytest

from chalicelib import clock
from chalicelib.accounts import nicknames, players
from chalicelib.problems import Problem
from chalicelib.stores import mysql
from tests.support.accounts import sign_up
from tests.support.checks import at_once


def is_free(nickname):
    try:
        nicknames.require_free(nickname)
    except Problem as problem:
        return problem.code != "nickname_taken"
    return True


@pytest.mark.parametrize(
    ("held", "refused", "free"),
    [
        ("Ann_1", ["ANN_1", "Ann_l", "Ann_I", "ann__1"], ["Ann1", "Ann_2", "Ann_11"]),
        ("Ali", ["ALI", "AIi", "A1i", "Al1"], ["All", "ALL", "Ali_", "Ail"]),
        ("Ian", ["lan", "1an"], ["Lan"]),
        ("Tom", ["T0m", "Torn"], ["Tim", "TORN", "_Tom"]),
    ],
)
def test_a_nickname_is_free_unless_it_would_pass_for_one_that_is_held(api, held, refused, free):
    sign_up(api, held)
    assert list(filter(is_free, refused + free)) == free


def test_of_lookalikes_claimed_at_once_only_one_is_given(arcade):
    @mysql.transactional
    def claim(nickname):
        if is_free(nickname):
            time.sleep(0.1)  # long enough for the others to find it free too, unless they wait
            mysql.execute(
                """INSERT INTO accounts (player_id, nickname, outline, email_verified, signed_up_at)
                   VALUES %s""",
                (players.create_guest().id, nickname, nicknames.outline(nickname), 0, clock.now()),
            )

    at_once(claim, ["Ann_1", "Ann_l", "Ann_I"])
    assert len(mysql.column("SELECT nickname FROM accounts")) == 1
