"""The coach for Cracked."""
