"""From pieces to the files that are printed."""
