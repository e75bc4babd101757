"""Game logs: deals as JSON. A log holds records, and a record says what one script says."""
