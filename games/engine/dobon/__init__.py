"""Dobon (ドボン). The rules in prose are in docs/rules-dobon.md."""
