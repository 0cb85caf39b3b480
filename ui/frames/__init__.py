"""Page frames that many features share: forms, lists, tabs and the side bar."""
