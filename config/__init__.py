"""The sample books and the printer profiles, as YAML."""
