import re
from functools import cache
from itertools import pairwise

from innkeep_bot.cli.reference.markdown import anchor
from tests.manual import PAGES, ROOT, tokens


def links(page):
    found = []
    for token in tokens(page):
        found += [token.attrs[key] for key in ("href", "src") if key in token.attrs]
        if token.type.startswith("html_"):
            found += re.findall(r'(?:href|src)="(.*?)"', token.content)
    for link in (each for each in found if not each.startswith("https://")):
        file, _, place = link.partition("#")
        target = ((ROOT / page).parent / file).resolve() if file else ROOT / page
        yield target.relative_to(ROOT).as_posix(), place


@cache
def anchors(page):
    pairs = pairwise(tokens(page))
    return [anchor(words.content) for token, words in pairs if token.type == "heading_open"]


def test_every_link_leads_to_one_place():
    broken = [
        (page, target, place)
        for page in PAGES
        for target, place in links(page)
        if not (ROOT / target).exists() or (place and anchors(target).count(place) != 1)
    ]

    assert broken == []


def test_every_page_and_picture_is_reached_from_the_readme():
    reached = ["README.md"]
    for page in reached:
        if page in PAGES:
            reached += {target for target, _ in links(page)} - set(reached)
    pictures = [path.relative_to(ROOT).as_posix() for path in ROOT.glob("docs/images/*")]

    assert {*PAGES, *pictures} - set(reached) == set()


def test_pages_that_the_source_names_exist():
    sources = (*ROOT.glob("[bcrt]*/**/*.py"), *ROOT.glob("deploy/**/*.yaml"))
    named = {
        (path.name, page.decode())
        for path in sources
        for page in re.findall(rb"docs/[\w/-]+\.md", path.read_bytes())
    }

    assert named
    assert {(source, page) for source, page in named if page not in PAGES} == set()
