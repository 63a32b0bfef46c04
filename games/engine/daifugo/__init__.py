"""Daifugō (大富豪). The rules in prose are in docs/rules-daifugo.md."""
