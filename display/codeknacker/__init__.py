"""Die Codeknacker on screen."""
