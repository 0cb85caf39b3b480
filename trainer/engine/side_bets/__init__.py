"""The kinds of side bet, one module for each."""
