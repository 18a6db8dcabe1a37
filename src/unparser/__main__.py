"""`python -m unparser` is the `unparser` command."""

from unparser.cli import main

main()
