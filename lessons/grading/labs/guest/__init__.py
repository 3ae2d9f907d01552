"""Source that is sent into the sandbox as text. It may import nothing but the standard library."""
