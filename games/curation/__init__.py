"""What curators do in the admin: puzzles, the calendar, spreadsheets and the word list."""
