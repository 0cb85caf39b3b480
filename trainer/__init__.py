"""The library. Only `trainer.api` is public; every other module is internal."""
