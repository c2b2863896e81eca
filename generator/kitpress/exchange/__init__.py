"""Files that users bring from other tools, and take to them."""
