"""Changes to the roster, and the import of trainee lists from CSV and XLSX files."""
