import sys
from hashlib import sha256

seed, players = sys.argv[1], int(sys.argv[2])
cards = [rank + suit for suit in "SHDC" for rank in [*"A23456789", "10", *"JQK"]]
cards += sys.argv[3:]  # Add JOKER if the match has one.


def h(text):
    return sha256(text.encode()).hexdigest()


print("commitment", h(seed))
print("dealer", int(h(f"{seed}:dealer"), 16) % players)
print("deck", *sorted(cards, key=lambda card: h(f"{seed}:1:{card}")))
