"""A world as data: its look, districts, goods, stock cast and heroes. New Paris is one."""
