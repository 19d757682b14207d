"""Computer players. Each is given one seat's view and nothing else."""
