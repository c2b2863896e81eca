"""The round trip of a translator: export, import, status and proof."""
