"""Leads a reader on from the old address of each page that the setting ``moved`` names."""

from collections.abc import Collection

from replay.core.problems import Fault, Problem, fault
from replay.i18n import speaker_for
from replay.site.draft import Link
from replay.site.links import Atlas, address
from replay.site.page_layout import templates
from replay.site.page_tree import Page
from replay.site.site_problems import Complaints
from replay.site.site_settings import SiteSettings


def signposts(settings: SiteSettings, atlas: Atlas, built: Collection[str], complaints: Complaints) -> dict[str, bytes]:
    """A small page at each old address, in every language. None may take the place of a file that is ``built``."""
    files, taken = {}, {name.casefold() for name in built}
    for old, new in settings.values.get("moved", {}).items():
        path, _, anchor = new.partition("#")
        link, gone = Link(path, anchor, settings.lines.find([old])), Page(old.removesuffix(".md"))
        for language in atlas.languages:
            here = atlas.path_of(gone, language)
            there = fault("bad-site.clash", word=here) if here.casefold() in taken else atlas.reach(link, language)
            if isinstance(there, Fault):
                complaints.add(settings.file, Problem(there, link.place))
                break
            url, title = address(here, atlas.path_of(*there), anchor), there[0].shown_in(language).title
            template = templates().get_template("moved.html.jinja")
            files[here] = template.render(url=url, title=title, speaker=speaker_for(language, "site")).encode()
    return files
