"""The site's name, its supervisors and the audit log."""
