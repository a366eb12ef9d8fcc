"""The club routes. Each imports its own service, which a cold start is spared."""

from collections.abc import Mapping, Sequence

from chalicelib.accounts import own_account
from chalicelib.accounts.callers import Caller, CallerIfKnown
from chalicelib.accounts.holdings import Holdings
from chalicelib.accounts.models import Done, Me
from chalicelib.accounts.signup import SIGN_UPS
from chalicelib.boards.board import Board
from chalicelib.boards.models import BoardPage
from chalicelib.clubs import login_codes, models, standings
from chalicelib.clubs.columns import ProgressByGame
from chalicelib.clubs.contests.kinds import ContestKinds
from chalicelib.clubs.models import ClubView, Shelf
from chalicelib.web.call import Call
from chalicelib.web.limits import Limit
from chalicelib.web.replies import Csv
from chalicelib.web.routes import Routes

routes = Routes("/api/clubs", tag="Clubs")

NEW_CLUBS = Limit("new clubs", times=20, seconds=3600)
JOINS = Limit("tries at joining a club", times=30, seconds=60)
READS = Limit("looks at clubs", times=240, seconds=60)
CHANGES = Limit("changes to clubs", times=120, seconds=60)


@routes.get("")
def list_own_clubs(player: CallerIfKnown) -> models.OwnClubs:
    """The caller's clubs."""
    from chalicelib.clubs import service

    return service.own_clubs(player)


def _club_opened(player: Caller, body: models.NewClub, club_progress: ProgressByGame) -> ClubView:
    from chalicelib.clubs import service

    return service.view(player, service.opened_with(player, body), club_progress)


@routes.post("", status=201, limit=NEW_CLUBS, on_repeat=_club_opened)
def open_club(player: Caller, body: models.NewClub, club_progress: ProgressByGame) -> ClubView:
    """Open a club, with the caller as its leader. It needs an account."""
    from chalicelib.clubs import service

    return service.view(player, service.open_club(player, body), club_progress)


@routes.get("/preview", limit=JOINS)
def preview_club(
    call: Call, player: CallerIfKnown, query: models.CodeQuery, club_progress: ProgressByGame
) -> models.ClubPreview:
    """The name of the club with this code, and what its leaders would see of a joiner."""
    from chalicelib.clubs import joining

    return joining.preview(call, player, query.code, club_progress)


@routes.post("/join", limit=JOINS, on_repeat="run")
def join_club(
    call: Call, player: CallerIfKnown, body: models.Joining, club_progress: ProgressByGame
) -> ClubView:
    """Join by code. A stranger becomes a guest, and the reply sets their cookie."""
    from chalicelib.clubs import joining, service

    member, club_id = joining.join(call, player, body)
    return service.view(member, club_id, club_progress)


@routes.post("/login", limit=JOINS, on_repeat="run")
def log_in_with_code(call: Call, player: CallerIfKnown, body: models.Returning) -> models.Returned:
    """Get back in with a leader's one-time code. The member's other logins are revoked."""
    return login_codes.redeem(call, player, body)


@routes.get("/{club_id}", limit=READS)
def read_club(player: Caller, club_id: str, club_progress: ProgressByGame) -> ClubView:
    """The club and its members."""
    from chalicelib.clubs import service

    return service.view(player, club_id, club_progress)


@routes.patch("/{club_id}", limit=CHANGES, on_repeat=read_club)
def change_club(
    player: Caller, club_id: str, body: models.ClubChange, club_progress: ProgressByGame
) -> ClubView:
    """Rename the club, or close or reopen its code. For leaders."""
    from chalicelib.clubs import service

    service.change(player, club_id, body)
    return service.view(player, club_id, club_progress)


@routes.delete("/{club_id}", limit=CHANGES)
def close_club(player: Caller, club_id: str) -> Done:
    """Close the club for good. Its members keep their own play. For leaders."""
    from chalicelib.clubs import service

    service.close(player, club_id)
    return Done()


@routes.post("/{club_id}/code", limit=CHANGES, on_repeat=read_club)
def change_code(player: Caller, club_id: str, club_progress: ProgressByGame) -> ClubView:
    """Replace the code with a new, open one. For leaders."""
    from chalicelib.clubs import service

    service.change_code(player, club_id)
    return service.view(player, club_id, club_progress)


@routes.delete("/{club_id}/membership", limit=CHANGES)
def leave_club(player: Caller, club_id: str, contest_kinds: ContestKinds) -> Done:
    """Leave. The last leader cannot, unless they are the last member, which closes the club."""
    from chalicelib.clubs import service

    service.leave(player, club_id, contest_kinds)
    return Done()


@routes.post("/{club_id}/account", status=201, limit=SIGN_UPS, on_repeat="run")
def add_password(
    call: Call, player: CallerIfKnown, club_id: str, body: models.ClubAccount, holdings: Holdings
) -> Me:
    """Give a guest member a nickname and password, which `/api/auth/login` then takes."""
    from chalicelib.clubs import accounts

    made = accounts.add_password(call, player, club_id=club_id, form=body, holdings=holdings)
    return own_account.view(made)


@routes.patch("/{club_id}/members/{member_id}", limit=CHANGES, on_repeat=read_club)
def change_member(
    player: Caller,
    club_id: str,
    member_id: str,
    body: models.MemberChange,
    club_progress: ProgressByGame,
) -> ClubView:
    """Rename a member, or make or unmake a leader. For leaders."""
    from chalicelib.clubs import service

    service.change_member(player, club_id, member_id, body)
    return service.view(player, club_id, club_progress)


@routes.delete("/{club_id}/members/{member_id}", limit=CHANGES)
def remove_member(
    player: Caller, club_id: str, member_id: str, contest_kinds: ContestKinds
) -> Done:
    """Remove a member. For leaders."""
    from chalicelib.clubs import service

    service.remove_member(player, club_id, member_id, contest_kinds)
    return Done()


@routes.post(
    "/{club_id}/members/{member_id}/login-code", status=201, limit=CHANGES, on_repeat="run"
)
def give_login_code(player: Caller, club_id: str, member_id: str) -> models.LoginCode:
    """Make a one-time code for a member who `can_get_login_code`. For leaders."""
    return login_codes.issue(player, club_id, member_id)


@routes.get("/{club_id}/boards/{board_id}", limit=READS)
def read_club_board(
    player: Caller,
    club_id: str,
    board_id: str,
    query: models.ClubBoardQuery,
    boards: Sequence[Board],
) -> BoardPage:
    """Any board among the club's members, guests included, on one page."""
    return standings.of_board(
        player, club_id, board_id=board_id, period=query.period, declared=boards
    )


@routes.get("/{club_id}/daily/{game}", limit=READS)
def read_club_daily(
    player: Caller,
    club_id: str,
    game: str,
    query: models.ClubDailyQuery,
    dailies: Mapping[str, str],
) -> BoardPage:
    """One day's challenge among the club's members, on one page."""
    return standings.of_daily(player, club_id, challenge=game, day=query.day, dailies=dailies)


@routes.get("/{club_id}/bests", limit=READS)
def read_recent_bests(player: Caller, club_id: str, boards: Sequence[Board]) -> models.RecentBests:
    """The latest personal bests that members have set since they joined."""
    from chalicelib.clubs import recent

    return recent.bests(player, club_id, boards)


@routes.get("/{club_id}/shelf", limit=READS)
def read_shelf(player: Caller, club_id: str) -> Shelf:
    """The club's word lists, stages and other creations."""
    from chalicelib.clubs import shelf

    return shelf.view(player, club_id)


@routes.post("/{club_id}/shelf", limit=CHANGES, on_repeat=read_shelf)
def add_to_shelf(player: Caller, club_id: str, body: models.Shelving) -> Shelf:
    """Put anyone's creation on the shelf, by its link. For leaders."""
    from chalicelib.clubs import shelf

    shelf.add(player, club_id, body.creation)
    return shelf.view(player, club_id)


@routes.delete("/{club_id}/shelf/{creation_id}", limit=CHANGES, on_repeat=read_shelf)
def take_off_shelf(player: Caller, club_id: str, creation_id: str) -> Shelf:
    """Take a creation off the shelf. For leaders."""
    from chalicelib.clubs import shelf

    shelf.remove(player, club_id, creation_id)
    return shelf.view(player, club_id)


@routes.get("/{club_id}/progress", limit=READS)
def read_progress(
    player: Caller, club_id: str, club_progress: ProgressByGame
) -> models.ClubProgress:
    """Each member's figures, in the columns that the games declare. For leaders."""
    from chalicelib.clubs import progress

    return progress.of_club(player, club_id, club_progress)


@routes.get("/{club_id}/results.csv", limit=READS)
def download_results(
    player: Caller, club_id: str, club_progress: ProgressByGame, contest_kinds: ContestKinds
) -> Csv:
    """The same as a spreadsheet, with a row for each member. For leaders."""
    from chalicelib.clubs import progress

    return progress.as_csv(player, club_id, club_progress, contest_kinds)
