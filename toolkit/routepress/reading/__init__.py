"""Files, as people save and type them, to plain data that remembers its lines."""
