"""The only code that reads a user's files, or writes any that they will see."""
