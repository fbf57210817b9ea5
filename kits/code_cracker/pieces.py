"""What a safe card can show."""

CODE_LENGTHS = range(3, 7)
VALUES = range(2, 6)
"""In millions."""
