"""The parts of a screen that asks a question or shows its answer."""
