"""Adds the apps to a site, each as a page in every language."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from jinja2.utils import htmlsafe_json_dumps

from replay.apps.app_files import APPS, labels_of, speaker_of
from replay.apps.game_menu import Versions, offered_games
from replay.core.version import Version
from replay.core.versions import families, version_of
from replay.notation.source import Text
from replay.project import own_versions
from replay.site.site_settings import SiteSettings
from replay.site.sources import Source

_FIRST_ORDER = 900  # after the pages that an author has put in order, and before the games


def app_sources(
    settings: SiteSettings,
    languages: Sequence[str],
    versions: Mapping[str, Sequence[Version]],
    written: Collection[Source],
    *,
    pyodide: bool,
) -> Iterator[Source]:
    """The apps' pages. An app gives way to an author's page of the same name, which is among those ``written``."""
    games = [version.id for family in versions.values() for version in family]
    folders = sorted({settings.folder, *(source.file.parent for source in written)})
    texts = (text for folder in folders for text in own_versions(folder) if text.game in games)
    own = {text.game: text.content.decode(errors="replace") for text in texts}
    taken, offered = {source.name for source in written}, _playable(settings, versions)
    wanted = [name for name in APPS if name in settings.values.get("apps", APPS) and name not in taken]
    shared = {"games": games, "versions": own, "pyodide": pyodide, "apps": wanted}
    menus = {language: offered_games(offered, language) for language in languages if wanted}
    for order, name in enumerate(wanted, _FIRST_ORDER):
        for language in languages:
            speaker = speaker_of(name, language)
            title, description = speaker.text(f"{name}.title"), speaker.text(f"{name}.description")
            data = {"language": language, "labels": labels_of(name, speaker), **shared, **menus[language]}
            source = Source(name, language, settings.folder / f"{name}.md", Text(1, []), title, description, order)
            anchors = tuple(APPS[name].anchors(offered))
            yield source._replace(app_data=htmlsafe_json_dumps(data, ensure_ascii=False), anchors=anchors)


def _playable(settings: SiteSettings, versions: Versions) -> Versions:
    """The versions that the site has pages for, by family. A site that asks for none offers all of ours as well."""
    if settings.values.get("games"):
        return versions
    return {family: [*map(version_of, games), *versions.get(family, ())] for family, games in families().items()}
