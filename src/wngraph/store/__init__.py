"""The only code that speaks Bolt."""
