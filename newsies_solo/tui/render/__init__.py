"""Sets words in type: lines of inked text, with no markup and no widgets."""
