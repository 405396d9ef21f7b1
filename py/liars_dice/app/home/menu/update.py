"""The menu only sends events to the core and to other features."""
