"""From an answer to a verdict: `keys` for a table's blanks, `exercises` and `labs` for programs."""
