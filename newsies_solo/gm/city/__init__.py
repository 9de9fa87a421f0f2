"""Life in the city between adventures: getting about, earning, spending, the law and the year."""
