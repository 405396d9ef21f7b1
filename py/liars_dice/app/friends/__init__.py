"""Playing with other people."""
