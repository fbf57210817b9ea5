"""Reads Codeknacker boards, cards and chips in any art, with no trained model."""
