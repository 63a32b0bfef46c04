"""How the console's viewer draws and tells each game."""
