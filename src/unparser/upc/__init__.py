"""UPC-CORE: similarity from machine translation metrics and Wikipedia."""
