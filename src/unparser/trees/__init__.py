"""Dependency trees: the type, its reader and writer, and the shared task's view of it."""
