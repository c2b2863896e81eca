"""Make a game: a new kit from messages and pictures, or from the map of a village."""
