"""What every other package needs: errors, the clock, names, files and the data folder."""
