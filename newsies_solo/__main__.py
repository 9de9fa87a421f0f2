import sys

from newsies_solo.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
