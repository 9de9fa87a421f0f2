"""What every procedure is handed, and the questions that any of them may ask of it."""
