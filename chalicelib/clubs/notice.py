"""What a joiner is told. It follows from the games' declarations, and so stays true."""

from chalicelib.clubs.columns import ProgressByGame


def leaders_see(progress: ProgressByGame) -> list[str]:
    figures = "; ".join([*(game.told for game in progress.values()), "last day played"])
    return [
        "Members see your name, best scores and contest results.",
        f"Leaders can also see and download your {figures}.",
        "That covers play before joining, but never an e-mail address.",
        "New here, or adding a password here? Until you add an e-mail address, "
        "a leader can make a code that logs in as you, in all your clubs.",
    ]
