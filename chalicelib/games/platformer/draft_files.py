"""Reading a draft's text. This loads the readers of seed files, so import it when it is needed."""

from msgspec import convert, structs

from chalicelib.games.platformer import stage_files
from chalicelib.games.platformer.draft_models import Drawing
from chalicelib.problems import invalid


def read(text: str) -> Drawing:
    """Return what a stage file holds, or raise a 422 that names the line at fault."""
    if not any(map(stage_files.SETTING.match, text.removeprefix("\ufeff").splitlines())):
        raise invalid("text", "Line 1: a stage file begins with its title, look and seconds.")
    try:
        stage = stage_files.read_text(text, checked=False)
    except stage_files.StageMistake as mistake:
        raise invalid("text", f"{mistake}.") from None
    return convert(structs.asdict(stage), Drawing)
