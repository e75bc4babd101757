"""The versions that a site has pages for: the families that its settings ask for, and all of the project's own."""

from collections.abc import Iterable
from pathlib import Path

from replay.core.problems import fault, nearest
from replay.core.settings import RuleError
from replay.core.version import Version
from replay.core.versions import families, version_of
from replay.project import own_versions
from replay.site.site_problems import Complaints
from replay.site.site_settings import SiteSettings


def versions_by_family(
    settings: SiteSettings, lessons: Iterable[Path], complaints: Complaints
) -> dict[str, list[Version]]:
    """The project's own are those that the site's folder, or the folder of any of its lessons, can name."""
    known, wanted = families(), dict[str, list[Version]]()
    for family in settings.values.get("games", ()):
        if family in known:
            wanted[family] = list(map(version_of, known[family]))
        else:
            unknown = fault("bad-site.games", word=family, hint=nearest(family, known))
            complaints.add(settings.file, settings.blame(unknown, "games", family))
    files: dict[str, str] = {}
    for own in map(own_versions, sorted({settings.folder, *(lesson.parent for lesson in lessons)})):
        for game, file, *_ in (text for text in own if text.is_meant_as_one and text.file not in files.values()):
            if game in files or game == "index":  # there is one page of each name
                complaints.add(Path(file), fault("bad-site.clash", word=files.get(game, "index.md")))
                continue
            files[game] = file
            try:
                version = version_of(game, own)
            except RuleError as error:
                complaints.add(Path(file), error.fault)
            else:
                wanted.setdefault(version.family, []).append(version)
    return wanted
