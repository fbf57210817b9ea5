"""Die Codeknacker: find the code on the board before the sand runs out."""
