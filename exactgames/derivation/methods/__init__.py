"""A module for each method of a solution sheet. Each writes its steps, and checks them."""
