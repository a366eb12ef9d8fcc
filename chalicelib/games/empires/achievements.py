from chalicelib.runs.achievements import Achievement

ACHIEVEMENTS = [
    Achievement("first-quest", "Word gets about", "Complete an adventure.", lambda r: r.score > 0),
    Achievement(
        "shires", "Lord of the shires", "Complete Easy.", lambda r: r.summary["level"] != "easy"
    ),
    Achievement(
        "coast", "Twelve ports", "Complete Medium.", lambda r: r.summary["level"] == "hard"
    ),
    Achievement("empire", "Crowned", "Win a reign.", lambda r: bool(r.summary["won"])),
    Achievement("legend", "Sung of", "Earn 3,800 renown in a reign.", lambda r: r.score >= 3800),
    Achievement(
        "dynasty", "The heir", "Earn renown in a second reign.", lambda r: r.summary["reign"] > 1
    ),
]
