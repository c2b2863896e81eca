"""Question files: a reader for each format, and the writers."""
