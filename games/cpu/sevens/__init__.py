"""The CPU players of Sevens. How each one thinks is in docs/cpu-sevens.md."""
