"""A Sevens bot: it plays in the suit that it holds most of, and passes only when it must."""

import json
import sys


def worth(action, hand):
    if action["type"] == "pass":
        return -1
    if action["type"] == "joker":
        return 99
    suit = action["card"][-1]
    return sum(card.endswith(suit) for card in hand)


for line in sys.stdin:
    decision = json.loads(line)
    hand = decision["table"]["hand"]
    best = max(decision["legal_actions"], key=lambda action: worth(action, hand))
    print(json.dumps(best), flush=True)
