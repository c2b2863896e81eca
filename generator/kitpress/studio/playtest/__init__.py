"""What the server does for the page "Playtest"."""
