"""What leaders see of each member, on the page and as a spreadsheet."""

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.clubs import membership, spreadsheet
from chalicelib.clubs.columns import ProgressByGame
from chalicelib.clubs.contests import places
from chalicelib.clubs.contests.kinds import ContestKinds
from chalicelib.clubs.models import ClubProgress, MemberProgress, ProgressColumn, Unit
from chalicelib.runs import play_days
from chalicelib.web.replies import Csv

UNIT_IN_HEADING: dict[Unit, str] = {"number": "", "percent": " (%)", "minutes": " (minutes)"}


def of_club(player: Player, club_id: str, declared: ProgressByGame) -> ClubProgress:
    membership.require_leader(club_id, player)
    members = membership.in_good_standing(club_id)
    player_ids = [member.player_id for member in members] or [""]
    by_game = {game: progress.read(player_ids) for game, progress in declared.items()}
    last_played = play_days.latest(player_ids)

    def figures_of(player_id: str) -> dict[str, float]:
        return {
            f"{game}.{column.id}": figure
            for game, progress in declared.items()
            for column in progress.columns
            if (figure := by_game[game].get(player_id, {}).get(column.id)) is not None
        }

    return ClubProgress(
        columns=[
            ProgressColumn(f"{game}.{column.id}", game=game, title=column.title, unit=column.unit)
            for game, progress in declared.items()
            for column in progress.columns
        ],
        members=[
            MemberProgress(
                id=member.id,
                name=member.name,
                leader=member.leader,
                joined_on=member.joined_at.date(),
                last_played_on=last_played.get(member.player_id),
                figures=figures_of(member.player_id),
            )
            for member in members
        ],
    )


def as_csv(player: Player, club_id: str, declared: ProgressByGame, kinds: ContestKinds) -> Csv:
    progress = of_club(player, club_id, declared)
    headings = ["Name", "Role", "Joined", "Last played"]
    headings += [column.title + UNIT_IN_HEADING[column.unit] for column in progress.columns]
    contests = places.columns(club_id, kinds)
    headings += [heading for heading, _ in contests]
    rows: list[list[spreadsheet.Cell]] = [
        [
            member.name,
            "Leader" if member.leader else "Member",
            member.joined_on,
            member.last_played_on,
            *(member.figures.get(column.id) for column in progress.columns),
            *(cells.get(member.id) for _, cells in contests),
        ]
        for member in progress.members
    ]
    return Csv(f"club-results-{clock.now():%Y-%m-%d}.csv", spreadsheet.written([headings, *rows]))
