"""What conditions and placeholders can read."""
