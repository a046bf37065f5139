"""What players type."""
