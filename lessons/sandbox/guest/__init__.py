"""What runs inside the sandbox, as the package `_guest`. Student code can change all of it, so it guards nothing."""
