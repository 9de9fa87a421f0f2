"""The tables and keys of a scenario file."""
