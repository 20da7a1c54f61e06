"""What every game must do, and one folder of rule tests for each game."""
