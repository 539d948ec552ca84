"""The learned mapping: one ranker that weighs all the evidence in the graph."""
