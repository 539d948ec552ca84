"""The report: a wordnet as a site of one page."""
