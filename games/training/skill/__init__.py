"""Fits the scale of each game's skill ratings, and tunes it by simulation."""
