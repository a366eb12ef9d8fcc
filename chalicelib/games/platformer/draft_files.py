"""Reading a draft's text. This loads the readers of seed files, so import it when it is needed."""

from msgspec import convert, structs

from chalicelib.content.files import Mistake, SeedFile
from chalicelib.games.platformer import stage_files
from chalicelib.games.platformer.draft_models import Drawing
from chalicelib.problems import invalid


class _SentText(SeedFile):
    encoding = "utf-8"  # so that nothing is loaded to guess it


def read(text: str) -> Drawing:
    """Return what a stage file holds, or raise a 422 that names the line at fault."""
    file = _SentText("", text.encode())
    if not stage_files.SETTING.search(text):
        raise invalid("text", "Line 1: a stage file begins with its title, look and seconds.")
    try:
        lines = stage_files._lines(file)
        named = any(line.lower().lstrip().startswith("stage") for _, line in lines)
        whole = file if named else _SentText("", file.data + b"\nstage: 1-1")
        fields = stage_files._settings(whole)
        settings = fields.read(stage_files.Settings)
        fields.refuse_others()
        tiles = [line for line in lines if not stage_files.SETTING.fullmatch(line[1])]
        grid = stage_files._grid(file, tiles)
    except Mistake as mistake:
        said = str(mistake)
        raise invalid("text", f"{said[0].upper()}{said[1:]}.") from None
    rows = ["".join(cell.mark for cell in row) for row in zip(*grid, strict=True)]
    return convert({**structs.asdict(settings), "rows": rows}, Drawing)
