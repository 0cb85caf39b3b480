"""Running exams, ruling on disputes and issuing certificates."""
