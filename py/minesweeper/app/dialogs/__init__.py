"""What the dialogs say, and what their buttons do. The page lays them out."""
