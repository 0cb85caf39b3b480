"""Colours for white paper."""

TEXT = "#1b222c"
MUTED = "#5a6573"
RULE = "#d3d8de"
WASH = "#f1f5f3"
GREEN = "#14523c"
GOLD = "#a9812e"
RED = "#b3261e"
