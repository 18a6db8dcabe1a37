"""How alike two sentences are in meaning: the pairs, and the default model."""
