"""Our own Codeknacker kit: its art, its print sheets, and drawn scenes of it."""
