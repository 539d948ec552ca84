"""The Context Graph: the default method, for Wikipages and for free text."""
