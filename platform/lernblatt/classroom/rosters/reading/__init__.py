"""A class list as some system or person wrote it -> people, or a refusal that names the cause. Needs no database."""
