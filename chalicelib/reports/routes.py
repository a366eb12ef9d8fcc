from chalicelib.accounts.callers import CallerOrNewGuest
from chalicelib.accounts.models import Done
from chalicelib.creations.routes import REPORTS
from chalicelib.reports.models import NewReport
from chalicelib.reports.typed_names import TypedNamesByGame
from chalicelib.web.call import Call
from chalicelib.web.routes import Routes

routes = Routes("/api/reports", tag="Reports")


@routes.post("", limit=REPORTS)
def report_name(
    call: Call, player: CallerOrNewGuest, body: NewReport, typed_names: TypedNamesByGame
) -> Done:
    """Ask the staff to look at a name or a club. Only a player's first report of it counts."""
    from chalicelib.reports import filing

    filing.file(call, player, body, typed_names)
    return Done()
