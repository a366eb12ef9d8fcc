"""The day's new stage, from the hall to its result."""

import re

import pytest
from playwright.sync_api import expect

from chalicelib.games.platformer.models import Stage
from chalicelib.stores import mysql
from tests.support import hopper_page
from tests.support.accounts import sign_up
from tests.support.hopper import bot_logs
from tests.support.pages import assert_presentable, button, share_login


@pytest.mark.full_only
def test_a_member_goes_from_the_hall_through_the_days_stage_to_its_board(page, api, clock):
    clock.now = clock.now.replace(hour=12)
    sign_up(api)
    mysql.execute("UPDATE accounts SET email_verified = TRUE")
    share_login(api, page)
    page.add_init_script(hopper_page.STEPPED_FRAMES)
    page.goto("/")
    page.get_by_role("link", name="Daily challenge: Pipe Hopper: Fresh stage").click()
    ticket = hopper_page.begin(page, button(page, "Take today's try"))
    (log,) = bot_logs([(Stage(**ticket["stage"]), ticket["seed"], {"running": True})])
    clock.advance(seconds=45)
    hopper_page.play(page, [*log, [200, 0]])
    expect(page.get_by_role("textbox")).to_have_value(
        re.compile("Fresh stage.*#1 of 1.*/platformer/daily/stage")
    )
    assert_presentable(page)
    assert mysql.column("SELECT game FROM daily_tries") == ["platformer-stage"]
