"""`wngraph serve`: the review page, and JSON for look-up and tagging, on loopback."""
