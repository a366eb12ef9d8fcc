"""Featured creations in the hall."""

import pytest
from playwright.sync_api import expect

from arcade_ops.bench import site
from chalicelib.creations import featured
from tests.support.checks import ok
from tests.support.pages import PHONE, assert_presentable, button


@pytest.mark.full_only
def test_a_featured_stage_costs_no_call_moves_nothing_and_leads_to_play(arcade, new_page, api):
    page, scripts, held = new_page(arcade, PHONE), [], []
    page.on("request", lambda request: scripts.append(request.url))
    page.route("**/FeaturedCard-*.js", lambda route: held.append(route))
    page.goto("/")
    expect(page.get_by_text("For verified members").first).to_be_visible()
    assert not [url for url in scripts if "Featured" in url or "Picture" in url]

    stage = ok(api.get("/api/creations?kind=hopper-stage"))["creations"][0]
    featured.add(stage["id"])
    with page.expect_request("**/FeaturedCard-*.js"):
        page.reload()
    place, below = page.get_by_role("region", name="Featured"), page.locator("#today")
    expect(place.get_by_role("listitem")).to_be_empty()
    top = below.bounding_box()["y"]
    held.pop().continue_()
    expect(place.locator("canvas")).to_be_visible()
    assert below.bounding_box()["y"] == top
    assert_presentable(page)

    page.unroute_all()
    assert site.calls_of(page, "/") == ["/api/auth/visit", "/api/hall"]
    place.get_by_role("link", name=stage["title"]).tap()
    button(page, "Pause").tap()
    button(page, "Quit").tap()
    expect(button(page, "Play")).to_be_visible()
    expect(page).to_have_url(f"/platformer/stage/{stage['id']}")
