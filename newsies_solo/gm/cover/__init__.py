"""The house rules of cover and contacts."""
