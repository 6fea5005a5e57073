"""Exact linear algebra and pivoting. Knows matrices, not games' labels or certificates."""
