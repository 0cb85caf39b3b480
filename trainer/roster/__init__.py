"""Who is on the roster: a supervisor's changes to it, and the lists that HR sends."""
