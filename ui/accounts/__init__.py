"""Forms for PINs, passwords and recovery codes."""
