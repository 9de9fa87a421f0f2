"""Which procedure plays each key of a scenario: the common rows, and each rule set's own."""
