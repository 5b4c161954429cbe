"""House rules as people write them: TOML, JSON or a form."""
