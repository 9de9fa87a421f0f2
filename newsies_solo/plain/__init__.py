"""The line-by-line mode, for screen readers, pipes and scripts."""
