"""All-words disambiguation of free text."""
