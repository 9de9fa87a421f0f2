"""Save files and histories on disk."""
