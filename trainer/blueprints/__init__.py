"""What an exam is: its blueprint, forms, marking, chance of a pass and limit on attempts."""
