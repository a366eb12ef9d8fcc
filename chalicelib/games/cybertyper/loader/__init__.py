"""Reading word lists, for the operator and for players alike. Import it only when it is needed."""
