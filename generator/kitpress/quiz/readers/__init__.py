"""Question files: a reader for each format."""
