"""Pages of someone else's PDF: what is on them, and how they share the paper with our notes."""
