"""The kinds of evidence that a word has a synset: one module a kind."""
