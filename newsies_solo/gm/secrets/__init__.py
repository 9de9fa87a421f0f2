"""The trade in secrets: informers, blackmail, exposure, and the children's own secrets."""
