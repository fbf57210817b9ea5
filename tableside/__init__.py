"""The command line, the settings, the simulator, and the place where the parts are joined."""
