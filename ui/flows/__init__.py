"""What leads to what: each flow connects screens to the library."""
