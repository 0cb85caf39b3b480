"""The pages of a signed-in trainee."""
