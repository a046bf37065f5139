"""`python -m sportsgame` is the `sportsgame` command."""

from sportsgame.cli import main

if __name__ == "__main__":
    main()
