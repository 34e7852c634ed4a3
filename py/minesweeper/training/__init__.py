"""What many games say of a player: whether they are getting faster, and what to practise."""
