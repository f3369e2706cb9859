"""The pages that curation adds to the admin."""
