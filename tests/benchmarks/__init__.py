"""Speed measurements, run on demand. Each module has a `main` that prints its figure last."""
