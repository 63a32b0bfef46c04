"""The CPU players of Sevens. docs/cpu-sevens.md describes how they play.

`habits` and `yardsticks` have the rule-based players. The other modules make `strong` and hints:

- `position` turns a view into bitboards, and `rows` describes what lies beyond each open slot.
- `features` describes the position as numbers, and `policy` ranks the legal actions.
- `search` gives each action a value: `guess` deals the unseen cards, and `playout` finishes the
  round with each seat playing in one of the `styles`.
"""
