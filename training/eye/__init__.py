"""Makes the three models of the eye: its finder, its reader and its likeness."""
