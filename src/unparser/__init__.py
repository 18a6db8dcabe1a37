"""Turn dependency trees back into text."""
