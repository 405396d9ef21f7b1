"""What is kept or sent: saves, settings, links and exports (docs/format.md)."""
