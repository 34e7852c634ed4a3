"""What the browser keeps for the player. docs/storage.md describes each store and key."""
