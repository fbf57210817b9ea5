"""The coach of Da Vinci Code."""
