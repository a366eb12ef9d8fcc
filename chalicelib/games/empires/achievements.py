from chalicelib.games.empires.models import ReignSummary
from chalicelib.runs import achievements

ACHIEVEMENTS = achievements.over(
    ReignSummary,
    ("first-quest", "Word gets about", "Complete an adventure.",
        lambda result, _: result.score > 0),
    ("shires", "Lord of the shires", "Complete Easy.",
        lambda _, realm: realm.level != "easy"),
    ("coast", "Twelve ports", "Complete Medium.",
        lambda _, realm: realm.level == "hard"),
    ("empire", "Crowned", "Win a reign.",
        lambda _, realm: realm.won),
    ("legend", "Sung of", "Earn 3,800 renown in a reign.",
        lambda result, _: result.score >= 3800),
    ("dynasty", "The heir", "Earn renown in a second reign.",
        lambda _, realm: realm.reign > 1),
)  # fmt: skip
