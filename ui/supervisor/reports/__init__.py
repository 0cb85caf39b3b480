"""The class overview, a trainee's record, and their exports."""
