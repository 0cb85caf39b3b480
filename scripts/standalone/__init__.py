"""The stand-alone build. `scripts/build.py` runs it."""
