"""Benchmarks. Not installed."""
