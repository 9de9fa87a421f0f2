"""From a folder of files to a scenario, or to the errors that stop it."""
