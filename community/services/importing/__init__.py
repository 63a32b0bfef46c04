"""Bringing an old site's comments, changelog and counts along."""
