"""What a chat shows for a link to the game, or to a published stage."""

from chalicelib.games.platformer.published import reading
from chalicelib.games.platformer.rules.tuning import SECOND
from chalicelib.unfurling.cards import Card, Previews


def _of_stage(stage_id: str) -> Card:
    creation, _, terms = reading.open_link(stage_id, None)
    cleared = f"who cleared it in {terms.ticks / SECOND:.2f} s"
    return Card(creation.title, f"A Pipe Hopper stage by {creation.author}, {cleared}. Can you?")


PREVIEWS = Previews(
    Card("Pipe Hopper", "A platformer at Lambda Arcade. Play in your browser."),
    "/cards/platformer.jpg",
    pages={"stage": _of_stage},
)
