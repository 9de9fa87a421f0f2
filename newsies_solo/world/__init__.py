"""New Paris as data: districts, papers, goods, the stock cast and the ready-made heroes."""
