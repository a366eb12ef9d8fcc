"""Clear the arcade's own shared stages with the search bot, which gives each its id and ghost.

python -m tests.support.hopper_house
"""

import hashlib
import json
import sys

import msgspec

from chalicelib.games.platformer import stage_files
from chalicelib.games.platformer.models import HopperLog
from chalicelib.games.platformer.published import kind, stages, tracing
from chalicelib.games.platformer.rules.versions import VERSIONS
from tests.support.hopper import bot_logs

SEED = 1


def files():
    return sorted(kind.FOLDER.glob("*.txt"))


def id_of(stage):
    """An edited stage is a new one, with a board of its own."""
    return hashlib.sha256(stages.as_content(stage).item.encode()).hexdigest()[:16]


def shipped(file, stage, *, seed, rules_version, inputs):
    log = msgspec.convert({"inputs": inputs}, HopperLog)
    run = tracing.trace(stage, log, seed=seed, assist=False, rules_version=rules_version)
    assert run.summary.won, f"{file.name} is not cleared by its log."
    return kind.Shipped(
        file=file.name,
        fingerprint=run.fingerprint,
        seed=seed,
        rules_version=rules_version,
        ticks=run.summary.ticks,
        score=int(run.verdict.score),
        inputs=log.inputs,
    )


def main():
    lines = []
    for file in files():
        stage = stage_files.read_text(file.read_text())
        if not (clear := kind.shipped().get(id_of(stage))) or clear.file != file.name:
            (inputs,) = bot_logs([(stage, SEED, {"running": True})])
            if inputs is None:
                sys.exit(f"The bot cannot clear {file.name}.")
            clear = shipped(file, stage, seed=SEED, rules_version=max(VERSIONS), inputs=inputs)
        else:
            log = {"seed": clear.seed, "rules_version": clear.rules_version, "inputs": clear.inputs}
            clear = shipped(file, stage, **log)
        lines.append(f'  "{id_of(stage)}": {json.dumps(msgspec.to_builtins(clear))}')
        print(f"{file.name}: {clear.ticks / 60:.1f} s")
    kind.CLEARS.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
