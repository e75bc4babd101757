"""The actions of the editor's page. Its ``text`` may have come from a stranger's link, so all work is rationed."""
