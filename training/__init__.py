"""How the shipped models are made. Not installed."""
