"""Pages, JSON and the browser client."""
