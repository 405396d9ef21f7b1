"""What the first screen adds once Python is up."""
