"""Play by the Nachtberg rules: rolls, bennies, courage, fights, pools and making a hero."""
