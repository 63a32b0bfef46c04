"""Fits and measures the networks of the `strong` players. The service never runs this code."""
