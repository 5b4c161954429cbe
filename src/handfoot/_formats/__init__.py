"""Text in and out: notation, rule files, JSON and records."""
