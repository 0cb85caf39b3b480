"""One module for each section of a house file, which declares all that is known about it."""
