from typing import Any

import msgspec

from chalicelib import logs
from chalicelib.operations import (
    accounts,
    arcade_settings,
    audit,
    backup_bucket,
    featuring,
    held_runs,
    moderation,
    report_queue,
    reports,
    requests,
    roles,
    seeds,
    setup,
    stage_restores,
    status,
    usage,
)
from chalicelib.problems import Problem
from chalicelib.stores import pairing

SEE_TO_PAIRING = (
    requests.ReachMongo,
    requests.Migrate,
    requests.Status,
    requests.Pair,
    requests.BackUp,
    requests.BeginRestore,
    requests.BeginUndoing,
    requests.AdvanceRestore,
)


def handle(event: dict[str, Any]) -> dict[str, Any]:
    """Perform an operation. A refusal comes back as data, for the command to show."""
    request: requests.Request = msgspec.convert(event, requests.Request)
    with logs.line(
        job="operate", **{key: event[key] for key in event.keys() - {"files", "ways_out", "change"}}
    ):
        try:
            by = audit.Actor(shell_login=str(event.get("by", "")))
            return {"result": msgspec.to_builtins(perform(request, by))}
        except Problem as problem:
            logs.note(level="error", code=problem.code)
            return {"problem": {"code": problem.code, "detail": status.described(problem)}}


def perform(request: requests.Request, by: audit.Actor = audit.COMMAND_LINE) -> Any:
    if not isinstance(request, SEE_TO_PAIRING):
        pairing.check_unless_away()
    match request:
        case requests.ReachMongo():
            return setup.reach_mongo()
        case requests.Migrate():
            return setup.migrate()
        case requests.Seed():
            return seeds.seed(request, by)
        case requests.ListContent():
            return seeds.records()
        case requests.GoBack(kind, seen, to):
            return seeds.go_back(kind, seen=seen, to=to, by=by)
        case requests.ListFeatured():
            return featuring.chosen()
        case requests.Feature(link):
            return featuring.feature(link, by)
        case requests.Unfeature(link):
            return featuring.unfeature(link, by)
        case requests.Grant(nickname, role):
            return roles.grant(nickname, role, by=by)
        case requests.Revoke(nickname, force):
            return roles.revoke(nickname, force=force, by=by)
        case requests.ListStaff():
            return roles.everyone()
        case requests.Ban(who, banned, reason, until):
            return moderation.ban(who, banned, reason=reason, until=until, by=by)
        case requests.Rename(who, nickname, offensive, reason):
            return accounts.rename(who, nickname, offensive=offensive, reason=reason, by=by)
        case requests.ResetLink(who):
            return accounts.reset_link(who, by=by)
        case requests.ListScores(who):
            return moderation.scores(who)
        case requests.RemoveScore(run):
            return moderation.remove_score(run, by=by)
        case requests.ListHeld():
            return held_runs.held()
        case requests.Release(run):
            return held_runs.release(run, by)
        case requests.ListReports(hidden):
            return report_queue.lines("hidden" if hidden else "open")
        case requests.Hide(creation, reason):
            return reports.hide(creation, reason, by)
        case requests.Unhide(creation):
            return reports.unhide(creation, by)
        case requests.DismissReports(creation):
            return reports.dismiss(creation, by)
        case requests.Retitle(thing, name, reason):
            return reports.rename(thing, name, reason, by)
        case requests.RebuildBoards():
            audit.record(by, "rebuild_boards")
            return moderation.rebuild_boards()
        case requests.ChangeSettings(change):
            return arcade_settings.change(change, by)
        case requests.Usage():
            return usage.report()
        case requests.Status():
            return status.report()
        case requests.Pair():
            return setup.pair()
        case requests.BackUp(name):
            return backup_bucket.save_some(name)
        case requests.BeginRestore(name, ways_out):
            return stage_restores.begin_restore(name, ways_out)
        case requests.BeginUndoing():
            return stage_restores.begin_undoing()
        case requests.AdvanceRestore(attempt):
            return stage_restores.advance(attempt)
