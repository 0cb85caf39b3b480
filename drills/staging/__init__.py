"""What the drills share to set up a table: cards, bets, and the players who act on them."""
