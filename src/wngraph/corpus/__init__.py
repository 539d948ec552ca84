"""Wikipages as the methods read them: bags of lemmas, and outlines."""
