"""Stand-ins for modules that WASI lacks."""
