"""The rules of the game. Pure: chance comes in as an argument, and nothing here does I/O."""
