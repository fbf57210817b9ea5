"""Our own tiles for Da Vinci Code."""
