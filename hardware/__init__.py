"""What a maker builds. `python -m hardware` redraws the parts that follow from the code."""
