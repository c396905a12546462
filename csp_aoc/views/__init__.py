"""Results as text, JSON, files, figures and web pages."""
