"""What is made of one game's record: its stored text, links, replay, figures and ranking."""
