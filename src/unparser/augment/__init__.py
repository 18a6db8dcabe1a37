"""The open track's data: raw text, cleaned, filtered and parsed."""
