"""A page in the browser: requests in, calls of `api` in other processes, and HTML out."""
