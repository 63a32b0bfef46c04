"""The guide to Daifugō."""
