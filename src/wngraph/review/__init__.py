"""Looking over a built wordnet: reasons, review sheets and differences."""
