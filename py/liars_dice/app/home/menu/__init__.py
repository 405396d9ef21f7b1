"""The menu, the settings and the list of keys."""
