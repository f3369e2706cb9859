"""The layouts of the files that people bring: word lists, Webster's dictionary, pairs, tables."""
