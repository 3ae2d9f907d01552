"""A matcher for each kind of column (terms, codes, numbers, choices, open_answers), and how they read text."""
