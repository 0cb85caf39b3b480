"""One file a screen. A screen shows values and emits signals; a flow connects them."""
