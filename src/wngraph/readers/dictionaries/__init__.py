"""Dictionaries whose senses are kept as their makers wrote them."""
