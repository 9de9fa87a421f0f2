"""Conditions and story text: the two small languages inside a scenario file."""
