"""The CPU players of Sevens. docs/cpu-sevens.md describes how they play.

`habits` and `yardsticks` have the rule-based players. `strong` is built from the other modules:

- `position` turns a view into bitboards, and `rows` describes what lies beyond each open slot.
- `features` describes the position as numbers, and `network` ranks the legal actions.
- `search` checks that ranking: `guess` deals the unseen cards, and `playout` finishes the round
  with each seat playing in one of the `styles`.
"""
