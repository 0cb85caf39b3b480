"""The window, the navigator, the base class of screens, and work in the background."""
