"""The CPU players of Dobon. docs/cpu-dobon.md describes how they play.

`simple` has the rule-based players. The `strong` player is built from the other modules:

- `position` turns a view into a `playout.Round`, with a `reading` of what each hand may hold.
- `odds` and `features` describe each move as numbers, and `network` gives it a value.
- `search` checks close decisions on deals from `sampling`, in which the rivals play as `opponent`.
"""
