"""Grades a student's program by comparing its calls with the solution's. docs/lesson-format.md describes the rules."""
