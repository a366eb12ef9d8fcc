import pytest
from playwright.sync_api import expect

from tests.support import typer_page as typer


@pytest.mark.full_only
def test_twenty_words_in_a_row_start_fever_and_the_server_agrees_on_the_score(arcade, new_page):
    page = new_page(arcade, {"viewport": {"width": 800, "height": 600}}, reduced_motion="reduce")
    page.goto("/cybertyper")
    typer.begin(page)
    typer.shoot(page, 20)
    expect(page.get_by_text("Fever!")).to_be_visible()
    expect(typer.reading(page, "Combo")).to_have_text("20")
    score = typer.reading(page, "Score").text_content()
    typer.end_run(page)
    expect(page.get_by_text("Verified by the server")).to_be_visible()
    expect(typer.top_five(page).first.locator("td").last).to_have_text(score)
