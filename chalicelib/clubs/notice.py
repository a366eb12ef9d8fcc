"""What a joiner is told. It follows from the games' declarations, and so stays true."""

from chalicelib.clubs.columns import ProgressByGame


def leaders_see(progress: ProgressByGame) -> list[str]:
    figures = "; ".join(["the day you last played", *(game.told for game in progress.values())])
    return [
        "Everyone in the club sees your name in it, your best scores and your contest results.",
        f"Its leaders also see, and can download: {figures}.",
        "That includes what you played before joining. They never see an e-mail address.",
        "If you first came to the arcade through this club, or add a password through it, "
        "a leader can make a code that logs in as you, until you add an e-mail address.",
    ]
