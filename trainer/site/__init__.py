"""A site: its supervisors, their keys, and the signed log of what they do."""
