"""Help for the author of a rule: finding, extracting, explaining, browsing and starting a pack."""
