"""What is going on in a life: it begins, is shown, pays or costs each week, and ends."""
