"""Add-ons: scenarios that extend the city, and are played as part of it."""
