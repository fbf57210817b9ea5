"""Da Vinci Code on screen."""
