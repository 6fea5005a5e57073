"""Yao's principle, worked out."""
