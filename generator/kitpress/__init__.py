"""kitpress turns YAML content into checked, playtested print-and-play game kits."""
