"""The loaded sources as the methods see them: a lexicon, and pages as bags of lemmas."""
