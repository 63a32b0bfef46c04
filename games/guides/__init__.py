"""How to play each game, for the people who play it."""
