"""Grades a student's program by comparing its calls with the solution's. docs/exercises.md describes the rules."""
