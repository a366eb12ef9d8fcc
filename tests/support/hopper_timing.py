"""Time stage files with the search bot, which gives them medals and a stored clearing log.

python -m tests.support.hopper_timing seed/platformer/4-1.txt
"""

import json
import sys
from pathlib import Path

import msgspec

from chalicelib.content.files import Mistake, SeedFile
from chalicelib.games.platformer import medals, stage_files
from tests.support.hopper import bot_logs, ticks_of

LOGS = Path(__file__).with_name("hopper_logs.json")
SEEDS = range(1, 6)


def stored_logs():
    """The seed and the inputs of the run that set each stage's medals, by stage id."""
    return json.loads(LOGS.read_text())


def median_run(stage):
    """The middle one of the bot's runs, so that no medal depends on lucky creature timing."""
    logs = bot_logs([(stage, seed, {"running": True}) for seed in SEEDS])
    if None in logs:
        sys.exit(f"The bot cannot clear {stage.id} under seed {SEEDS[logs.index(None)]}.")
    runs = [{"seed": seed, "inputs": log} for seed, log in zip(SEEDS, logs, strict=True)]
    return sorted(runs, key=lambda run: ticks_of(run["inputs"]))[len(runs) // 2]


def put(file, id, entry):
    entries = json.loads(file.read_text()) | {id: msgspec.to_builtins(entry)}
    lines = [f'  "{id}": {json.dumps(entries[id])}' for id in sorted(entries)]
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main(paths):
    for path in map(Path, paths):
        try:
            stage = stage_files.read(SeedFile(path.name, path.read_bytes()))
        except (Mistake, OSError) as error:
            sys.exit(str(error))
        run = median_run(stage)
        ticks = ticks_of(run["inputs"])
        put(LOGS, stage.id, run)
        put(medals.BOT_TIMES, stage.id, medals.BotTime(medals.layout_of(stage), ticks))
        medals.bot_times.cache_clear()
        gold, silver, bronze = (each // 60 for each in medals.for_stage(stage))
        print(f"{stage.id}: bot {ticks / 60:.1f} s; medals at {gold}, {silver} and {bronze} s")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
