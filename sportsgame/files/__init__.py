"""Match files, spreadsheets in, and reports out."""
