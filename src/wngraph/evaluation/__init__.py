"""Scoring a wordnet or a file of sense keys against a gold standard."""
