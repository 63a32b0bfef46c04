from community.models.accounts import Account, RecoveryCode
from community.models.blocks import Block
from community.models.bug_reports import BugReport
from community.models.comments import Comment
from community.models.counts import AuthorCount, CommentCount, RatingCount, ReplierCount, ReplyCount
from community.models.decisions import Decision
from community.models.events import ServerEvent
from community.models.flags import CommentFlag, NameFlag
from community.models.imports import Import, ImportPiece, OldTotals
from community.models.keys import ServerKey
from community.models.notices import Notice
from community.models.phrases import Phrase
from community.models.players import Player, Token, TransferCode
from community.models.ratings import Rating
from community.models.reasons import DoubtKind, Reason
from community.models.refusals import Refusal
from community.models.releases import Release
from community.models.retrained import RetrainedModel
from community.models.second_readings import SecondReading
from community.models.studio_changes import StudioChange
from community.models.submissions import Submission
from community.models.switches import Switches
from community.models.views import ViewCount, ViewMark
from community.models.webhooks import Delivery, Webhook

__all__ = [
    "Account",
    "AuthorCount",
    "Block",
    "BugReport",
    "Comment",
    "CommentCount",
    "CommentFlag",
    "Decision",
    "Delivery",
    "DoubtKind",
    "Import",
    "ImportPiece",
    "NameFlag",
    "Notice",
    "OldTotals",
    "Phrase",
    "Player",
    "Rating",
    "RatingCount",
    "Reason",
    "RecoveryCode",
    "Refusal",
    "Release",
    "ReplierCount",
    "ReplyCount",
    "RetrainedModel",
    "SecondReading",
    "ServerEvent",
    "ServerKey",
    "StudioChange",
    "Submission",
    "Switches",
    "Token",
    "TransferCode",
    "ViewCount",
    "ViewMark",
    "Webhook",
]
