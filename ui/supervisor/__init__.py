"""The pages of a signed-in supervisor."""
