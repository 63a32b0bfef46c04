"""The guide to Sevens."""
