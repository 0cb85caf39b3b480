"""The register, table tests and the audit pack."""
