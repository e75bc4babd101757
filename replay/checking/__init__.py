"""From files, folders and text to results. The command, the pytest plugin and the API all check through here."""
