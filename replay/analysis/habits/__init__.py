"""How people call and play by habit, with no search. Each family adds its own calls."""
