"""Learning from review decisions, after any method has made its links."""
