from community.models.players import Player, Token, TransferCode

__all__ = ["Player", "Token", "TransferCode"]
