"""All that the sources say of words and synsets, under one numbering. Start at `lexicon.py`."""
