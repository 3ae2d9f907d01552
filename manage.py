#!/usr/bin/env python
"""The `lernblatt` command, under the name that Django developers look for."""

from lernblatt.cli import main

if __name__ == "__main__":
    main()
