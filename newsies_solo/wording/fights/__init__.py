"""A turn of a fight, told as one paragraph."""
