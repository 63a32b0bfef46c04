from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community.api.authentication import token_of
from community.api.players import SignedInPlayer
from community.services import transfers, view_counts
from config.base import rate_limits
from config.base.operations import operation
from config.base.problems import NOT_FOUND
from config.base.rate_limits import RateLimit, address_key
from config.base.text import Text
from config.base.views import ApiView

NEW_CODES = RateLimit("transfer-codes", "20/hour")
WRONG_CODES = RateLimit("wrong-transfer-codes", "50/10 minutes", address_key, counted_by_view=True)
# Each success stores a token, and a code works many times until one of them is used.
TRANSFERS = RateLimit("transfers", "200/10 minutes", address_key)

_WRONG_CODE = Text(
    "That code doesn't work. Check each letter. If you have made a newer code, use that one.",
    "このコードは使えません。まちがいがないか見直してください。作り直したことがあれば、いちばん新しいコードを使ってください。",
)


class TransferCode(TypedDict):
    """Whoever has this code can become the player. It is shown only this once."""

    code: str
    expires_at: datetime


class RecoveryCode(TypedDict):
    """Whoever has this code can become the player, at any time. It is shown only this once."""

    code: str


class TransferRequest(BaseModel):
    """A transfer or recovery code as typed: in any letter case or width, with spaces or hyphens."""

    code: Annotated[str, Field(min_length=1, max_length=100)]


class TransferCodes(ApiView):
    @operation(
        "createTransferCode",
        "Make a transfer code",
        "Players",
        {201: TransferCode},
        limits=[NEW_CODES],
    )
    def post(self, request: Request) -> Response:
        """A 引き継ぎコード for another device. It lasts 30 days, and replaces any earlier one."""
        code, expires_at = transfers.new_code(token_of(request))
        return Response(TransferCode(code=code, expires_at=expires_at), status=201)


class RecoveryCodes(ApiView):
    @operation(
        "createRecoveryCode",
        "Make a recovery code",
        "Players",
        {201: RecoveryCode},
        limits=[NEW_CODES],
    )
    def post(self, request: Request) -> Response:
        """A code to put away in case the device breaks. It replaces any earlier one.

        `POST /players/transfer` takes it any number of times, and it never expires.
        """
        code = transfers.new_recovery_code(token_of(request))
        return Response(RecoveryCode(code=code), status=201)


class Transfer(ApiView):
    @operation(
        "transferPlayer",
        "Sign in with a transfer code or a recovery code",
        "Players",
        {200: SignedInPlayer},
        token="ignored",
        body=TransferRequest,
        errors=[NOT_FOUND],
        limits=[WRONG_CODES, TRANSFERS],
        examples={"As issued": {"code": "7KQ4-M2XD-9HTB-W3FN"}},
    )
    def post(self, request: Request, body: TransferRequest) -> Response:
        """A transfer code works until a token from it is used, so a lost reply can be retried.

        The old device stays signed in.
        """
        if not (redeemed := transfers.redeem(body.code)):
            rate_limits.count(request, [WRONG_CODES])
            raise NOT_FOUND(_WRONG_CODE)
        player, token = redeemed
        view_counts.carry_over(address_key(request), player.id)
        return Response(SignedInPlayer(id=player.id, name=player.name, token=token))


class OtherTokens(ApiView):
    @operation("signOutOtherDevices", "Sign your other devices out", "Players", {204: None})
    def delete(self, request: Request) -> Response:
        """Every token but this one stops working, and so does an unused transfer code.

        A recovery code still works: make a new one if someone else may have seen it.
        """
        transfers.sign_out_others(token_of(request))
        return Response(status=204)
