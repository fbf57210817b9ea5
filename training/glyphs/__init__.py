"""The network that reads one printed number or dash."""
