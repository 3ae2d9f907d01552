"""The people, lessons and answers that fill the sites."""
