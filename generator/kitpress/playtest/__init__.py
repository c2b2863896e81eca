"""Games played from a kit, by bots or by people."""
