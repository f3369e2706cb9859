"""Where the site keeps its data: the data folder, the database, migrations and backups."""
