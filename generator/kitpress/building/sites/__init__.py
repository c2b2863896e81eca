"""One kit for many sites: a sheet of their local facts, a folder for each, and one summary."""
