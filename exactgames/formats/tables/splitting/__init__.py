"""Lines of plain text split into cells, at delimiters or at spaces."""
