from chalicelib.accounts.callers import CallerIfKnown
from chalicelib.games.cybertyper.progress import service
from chalicelib.games.cybertyper.progress.models import TypingProgress
from chalicelib.web.routes import Routes

routes = Routes("/module_c/api", tag="CyberTyper")


@routes.get("/progress")
def read_progress(player: CallerIfKnown) -> TypingProgress:
    """The caller's speed and accuracy over time, their keys, bests and time practised."""
    return service.of(player)
