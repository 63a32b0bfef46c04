"""The first release documented these commands. They forward to `games.training`."""
