"""`arcade bench`: speed, measured on throwaway databases."""
