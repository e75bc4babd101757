"""The plugins for pytest and MkDocs."""
