"""Sevens (七並べ). The rules in prose are in docs/rules-sevens.md."""
