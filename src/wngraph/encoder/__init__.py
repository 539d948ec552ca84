"""English text as vectors: the sentence encoder, its cache, and word vector files."""
