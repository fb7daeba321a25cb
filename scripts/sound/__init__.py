"""Synthesis of every sound in the game. `make` and `measure` are the entry points."""
