"""The arithmetic of skill ratings. It is pure: see docs/skill.md."""
