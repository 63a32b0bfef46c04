"""The guide to Dobon."""
