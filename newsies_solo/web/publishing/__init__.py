"""`publish`: a folder that plays on any file host, with the door in a browser's worker."""
