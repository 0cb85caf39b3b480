"""The parts of a form that edits a house. What is valid is for `trainer.houses` to say."""
