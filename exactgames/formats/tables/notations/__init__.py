"""A reader for each way to write a table: plain text, LaTeX, HTML and nested lists."""
