"""Writing a built wordnet: one module a format."""
