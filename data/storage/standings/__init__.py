"""Results and what they add up to. Each query takes the connection first."""
