"""`python -m rewriter`."""

from rewriter.cli.main import main

raise SystemExit(main())
