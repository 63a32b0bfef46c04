from community.models.blocks import Block
from community.models.bug_reports import BugReport
from community.models.comments import Comment
from community.models.counts import AuthorCount, CommentCount, RatingCount, ReplierCount, ReplyCount
from community.models.decisions import Decision
from community.models.flags import CommentFlag, NameFlag
from community.models.notices import Notice
from community.models.phrases import Phrase
from community.models.players import Player, Token, TransferCode
from community.models.ratings import Rating
from community.models.reasons import DoubtKind, Reason
from community.models.refusals import Refusal
from community.models.releases import Release
from community.models.retrained import RetrainedModel
from community.models.second_readings import SecondReading
from community.models.submissions import Submission
from community.models.switches import Switches
from community.models.views import ViewCount, ViewMark

__all__ = [
    "AuthorCount",
    "Block",
    "BugReport",
    "Comment",
    "CommentCount",
    "CommentFlag",
    "Decision",
    "DoubtKind",
    "NameFlag",
    "Notice",
    "Phrase",
    "Player",
    "Rating",
    "RatingCount",
    "Reason",
    "Refusal",
    "Release",
    "ReplierCount",
    "ReplyCount",
    "RetrainedModel",
    "SecondReading",
    "Submission",
    "Switches",
    "Token",
    "TransferCode",
    "ViewCount",
    "ViewMark",
]
