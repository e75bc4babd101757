"""The site that ``replay play`` shows. It has the apps, and no lessons."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from replay.apps.app_files import APPS
from replay.i18n import LANGUAGES
from replay.project import SETTINGS_FILE, VERSION, VERSIONS_FOLDER, own_versions
from replay.site.builder import Build, Builder


def games_room(project: Path, language: str) -> Build:
    """It opens in this language, and offers the project's own versions beside ours."""
    languages = sorted(LANGUAGES, key=lambda each: each != language)
    settings = {"title": "Trick Replay", "languages": languages, "apps": list(APPS)}
    files = {SETTINGS_FILE: "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items()).encode()}
    own = (text for text in own_versions(project) if text.is_meant_as_one)
    files |= {f"{VERSIONS_FOLDER}/{text.game}{VERSION}": text.content for text in own}
    with TemporaryDirectory() as folder:
        Path(folder, VERSIONS_FOLDER).mkdir()
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        return Builder(Path(folder), analysis=False).build()
