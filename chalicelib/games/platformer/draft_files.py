"""Reading a draft's text. This loads the readers of seed files, so import it when it is needed."""

from msgspec import convert, structs

from chalicelib.content.files import Mistake, SeedFile
from chalicelib.games.platformer import stage_files
from chalicelib.games.platformer.draft_models import LONGEST_TEXT, Drawing
from chalicelib.problems import invalid


class PlayersFile(SeedFile):
    # A title among tiles is too little text to tell one code page from another.
    code_pages = ("cp1252",)


def text_of(file: bytes) -> str:
    """Return a file's text, decoded as a seed file's is, or raise a 422 that says why not."""
    try:
        text = PlayersFile("", file).text()
    except Mistake as mistake:
        raise invalid("file", f"Line{str(mistake).removeprefix('line')}.") from None
    if len(text) > LONGEST_TEXT:
        raise invalid("file", f"A stage file has at most {LONGEST_TEXT:,} characters.")
    return text


def read(text: str, *, field: str = "text") -> Drawing:
    """Return what a stage file holds, or raise a 422 that names the line at fault."""
    if not any(map(stage_files.SETTING.match, text.removeprefix("\ufeff").splitlines())):
        raise invalid(field, "Line 1: a stage file begins with its title, look and seconds.")
    try:
        stage = stage_files.read_text(text, checked=False)
    except stage_files.StageMistake as mistake:
        raise invalid(field, f"{mistake}.") from None
    return convert(structs.asdict(stage), Drawing)
