"""Finding the senses that each Wikipage uses: one module a method."""
