"""Time, and the newsie's day: papers, rent and a bed."""
