"""What a game in a package of its own builds on, beside `games` and `coach`."""

__all__ = [
    "Box", "ChoiceRow", "Choices", "Command", "Cue", "Edition", "GameEntry", "Mode",
    "PlainHost", "PlainScreen", "Question", "Sound", "Throw", "Ui", "theme",
]  # fmt: skip
