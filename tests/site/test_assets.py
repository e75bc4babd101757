"""A site asks no more of a browser than iOS 16.0 has, and no more of a server's policy than its own files."""

import re
from hashlib import sha256

import pytest

from replay.site.builder import Builder
from replay.site.shared_assets import shared_assets
from tests.support.lessons import our_site, write_files

# What each kind of file might well come to use, with the first Safari that has it.
TOO_NEW = {
    ".css": {
        r"@media[^{]*[<>]": "ranges in media queries, 16.4",
        r":dir\(": "16.4",
        r"\dr?lh\b": "16.4",
        r"color-mix\(": "16.2",
        r"&": "nesting, 16.5",
        r"light-dark\(": "17.5",
        r":popover-open": "17",
        r"@scope|@starting-style|@property": "16.4 and later",
        r"text-decoration:\s*\w+ \S": "the shorthand, 26.2",
    },
    ".js": {
        r"\(\?<[=!]": "lookbehind, 16.4",
        r"\w+Popover\(": "17",
        r"\.(?:groupBy|withResolvers|fromAsync|checkVisibility|isSubsetOf|union|intersection)\(": "16.4 and later",
        r"\bstatic\s*\{": "16.4",
        r"requestIdleCallback|scrollend": "none",
    },
}


@pytest.mark.parametrize("name", ["site.css", "site.js", "tables.js"])
def test_nothing_is_too_new_for_ios_16(name):
    text = shared_assets(["en"])[f"replay-assets/{name}"].decode()
    patterns = TOO_NEW[name[name.index(".") :]]
    assert [(found[0], patterns[each]) for each in patterns for found in re.finditer(each, text)] == []
    assert text.count("user-select") == 2 * text.count("-webkit-user-select")


def test_every_script_and_style_is_linked_by_its_content(tmp_path):
    files = Builder(write_files(tmp_path, {"replay.toml": 'apps = ["play"]'})).build().files
    links = re.findall(rb'(?:src|href)="(replay-assets/[^"?]+\.(?:js|css))([^"]*)"', files["play.html"])
    assert len(links) == 5
    assert all(query.decode() == f"?v={sha256(files[name.decode()]).hexdigest()[:12]}" for name, query in links)


@pytest.mark.slow
def test_no_page_of_ours_has_a_popover_or_an_inline_style_or_script():
    forbidden = re.compile(rb'<style|<script>|<\w[^<>]* (?:style=|on[a-z]+=|popover)(?=(?:[^"<>]*"[^"]*")*[^"<>]*>)')
    assert [name for name, page in our_site().items() if name.endswith(".html") and forbidden.search(page)] == []
