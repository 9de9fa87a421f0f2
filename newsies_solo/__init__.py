"""An automated game master for Newsies & Pickpockets."""
