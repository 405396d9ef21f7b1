"""These places only send events to the core and to other rooms."""
