"""Grades a student's program by how it behaves towards an author's simulated service."""
