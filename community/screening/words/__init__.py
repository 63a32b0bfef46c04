"""Word lists, written for this project. Some hold slurs and sexual words."""
