"""The games' part of the console."""
