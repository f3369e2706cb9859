"""The solver beside igraph and networkx, as a whole process, and loading large files."""
