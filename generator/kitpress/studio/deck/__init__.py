"""What the server does for the page "Make a deck"."""
