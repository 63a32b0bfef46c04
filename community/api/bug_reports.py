from typing import Annotated
from uuid import UUID

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community.api.authentication import caller
from community.api.common import about, address_of_new_guest, require_game, user_agent
from community.models.bug_reports import LONGEST_BUG_REPORT, LONGEST_DEVICE, BugReport
from community.services import bug_reports, user_agents
from config.base.idempotency import Key
from config.base.operations import operation
from config.base.problems import NOT_FOUND
from config.base.rate_limits import RateLimit
from config.base.views import ApiView

BUG_REPORTS = RateLimit("bug-reports", "20/hour")
NEW_PLAYERS_BUG_REPORTS = RateLimit("new-players-bug-reports", "200/hour", address_of_new_guest)


class NewBugReport(BaseModel):
    """What went wrong, in the player's words."""

    body: Annotated[str, Field(min_length=1, max_length=LONGEST_BUG_REPORT)]
    match: UUID | None = Field(None, description="A match of this game that you can read.")
    client_version: Annotated[str, Field(max_length=50)] | None = Field(
        None, description="Your app's own version."
    )
    device: Annotated[str, Field(max_length=LONGEST_DEVICE)] | None = Field(
        None, description="From a native app: the model and system, never the device's own name."
    )


class BugReportReceipt(TypedDict):
    """What the server attached to a report."""

    id: UUID
    game_version: str | None
    browser: Annotated[str | None, about("From the User-Agent, such as `Mobile Safari 17`.")]


class BugReports(ApiView):
    @operation(
        "createBugReport",
        "Report a bug",
        "Community",
        {201: BugReportReceipt},
        body=NewBugReport,
        idempotent=True,
        errors=[NOT_FOUND],
        limits=[BUG_REPORTS, NEW_PLAYERS_BUG_REPORTS],
        examples={"A report": {"body": "パスのボタンがおせません。", "client_version": "2.4.1"}},
    )
    def post(self, request: Request, game: str, body: NewBugReport, key: Key | None) -> Response:
        """It goes to staff alone, so it is not screened, and a muted player may send one."""
        require_game(request, game)
        report = BugReport(
            game=game,
            player=caller(request),
            body=body.body,
            match_id=body.match,
            client_version=body.client_version or "",
            device=body.device or "",
            browser=user_agents.browser(user_agent(request)),
        )
        return Response(_receipt(bug_reports.file(report, key)), status=201)


def _receipt(report: BugReport) -> BugReportReceipt:
    version, browser = report.game_version or None, report.browser or None
    return {"id": report.id, "game_version": version, "browser": browser}
