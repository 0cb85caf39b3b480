"""Documents for paper, written as PDF."""
