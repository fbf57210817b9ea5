"""The touchscreen: a small widget set, the theme, translations, and every screen."""

import os

# pygame greets on standard output, which belongs to the commands.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
