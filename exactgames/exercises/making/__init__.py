"""Games that are made to order, with small whole payoffs and answers that come out well."""
