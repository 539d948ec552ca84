"""From the senses of pages to links between a language's words and synsets."""
