import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import DESKTOP, PHONE, assert_presentable, button, share_login
from tests.support.past_play import History
from tests.support.staff import as_owner

# How much of the chart's height each bar of a series fills.
HEIGHTS = """(bars) => bars.map((bar) =>
    bar.getBoundingClientRect().height / bar.parentElement.getBoundingClientRect().height)"""


def chart(page, name):
    return page.get_by_role("slider", name=name, exact=True)


def axis_top(drawn):
    return float(drawn.locator("xpath=preceding-sibling::div/span[1]").inner_text().rstrip("%"))


def assert_bars(drawn, series, values):
    heights = drawn.locator(f"[data-series='{series}']").evaluate_all(HEIGHTS)
    assert heights == pytest.approx([value / axis_top(drawn) for value in values], abs=0.015)


@pytest.mark.parametrize(
    "screen", [PHONE, pytest.param(DESKTOP, marks=pytest.mark.full_only)], ids=["phone", "desktop"]
)
def test_the_charts_show_a_history_that_no_sweep_has_counted(arcade, api, new_page, clock, screen):
    page = new_page(arcade, screen, timezone_id="America/Los_Angeles")
    share_login(as_owner(api), page)
    history = History(60)
    history.sign_ups.append(history.today)
    for run in history.runs:
        run.store()
    days, hopper = history.days(), history.game("platformer")
    page.goto("/console/overview")
    expect(page.get_by_text("Counted up to")).to_be_visible()

    players = chart(page, "Daily players")
    assert_bars(players, "Players", [day["players"] for day in days])
    assert_bars(players, "Of them new", [day["new_players"] for day in days])
    assert_bars(chart(page, "New accounts"), "Sign-ups", [day["new_accounts"] for day in days])
    assert_bars(chart(page, "Runs of Pipe Hopper"), "Runs", hopper["runs"])
    assert_bars(chart(page, "Minutes of Pipe Hopper"), "Minutes", hopper["minutes"])
    returns = chart(page, "Return, by the day of first play")
    for series, back in [("After 1 day", "back_after_1"), ("After 7 days", "back_after_7")]:
        line = returns.locator(f"[data-series='{series}']").get_attribute("d")
        points = re.findall(r"[ML](\d+) ([\d.]+)", line)
        drawn = {int(x): (100 - float(y)) / 100 * axis_top(returns) for x, y in points}
        known = {n: d for n, d in enumerate(days) if d["new_players"] and d[back] is not None}
        assert drawn == pytest.approx(
            {n: 100 * d[back] / d["new_players"] for n, d in known.items()}
        )
    stops = page.get_by_role("region", name="Pipe Hopper").locator("tbody").locator("th, td")
    expect(stops).to_have_text([str(cell) for stop in hopper["stops"] for cell in stop.values()])

    def assert_reads(at):
        date, day = history.dates()[at], days[at]
        told = f"{date:%b} {date.day}: Players {day['players']}, Of them new {day['new_players']}"
        expect(players).to_have_attribute("aria-valuetext", told)
        legend = page.get_by_role("region", name="Daily players").locator("b")
        expect(legend).to_have_text([str(day["players"]), str(day["new_players"])])

    players.press("Home")
    players.press("ArrowRight")
    assert_reads(1)
    spot = {"x": players.bounding_box()["width"] * 20.5 / 30, "y": 20}
    (players.tap if screen is PHONE else players.hover)(position=spot)
    assert_reads(20)
    assert_presentable(page)

    button(page, "14 days").click()
    expect(players).to_have_attribute("aria-valuemax", "13")
    assert_bars(players, "Players", [day["players"] for day in days[-14:]])
