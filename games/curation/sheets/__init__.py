"""Tables of puzzles, as spreadsheets and people save them."""
