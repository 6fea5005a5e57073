"""Games from and to text and files. A module for each format."""
