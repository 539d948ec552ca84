"""Language codes, spelling, tokens and lemmas: one rule for both sides of every join."""
