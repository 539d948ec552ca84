"""Choosing synsets for each sense of a dictionary, from what its lexicographer wrote."""
