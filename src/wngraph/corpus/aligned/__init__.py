"""All wordnets, dictionaries and titles as arrays, and which synset each translation set is of."""
