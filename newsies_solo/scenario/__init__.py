"""The scenario file format: its models, conditions, text and loader."""
