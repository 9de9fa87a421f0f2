"""The house rule of wages."""
