#!/usr/bin/env python
"""The same program as `tefuda`."""

from config.cli import main

if __name__ == "__main__":
    main()
