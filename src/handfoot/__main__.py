"""`python -m handfoot`, which is the same as the command `handfoot`."""

import sys

from handfoot._command.main import main

if __name__ == "__main__":
    sys.exit(main())
