"""Our realizer: it orders each head's dependents, then inflects and spaces the words."""
