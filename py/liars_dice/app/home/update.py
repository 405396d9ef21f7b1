"""The first screen only sends events to other features."""
