"""Print a kit."""
