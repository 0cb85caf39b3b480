"""The coach. All that it knows is derived from the stored answers."""
