import io
import subprocess
import sys

import pytest

from replay.notation.encoding import decoded, text_in

NAMED = "game: bela\nCaller,{0} points,{0},{1}\n{0},100,100,62\n".format
TRUMPS = "game: bid-euchre\nBidder,Bid,Trump,Us tricks,Us,Them\nUs,6,{},8,8,4\n".format


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (NAMED("Đuro", "Perić"), "cp1250"),
        (NAMED("Mići", "Stari"), "cp1250"),
        (TRUMPS("žir"), "cp1250"),
        (NAMED("علي", "امير"), "cp1256"),
        (TRUMPS("دل"), "cp1256"),
        (TRUMPS("срце"), "cp1251"),
        ("game: bela\nМи;Ви\n120;62\n", "cp1251"),
        ("<style>" + "p { margin: 0 }\n" * 500 + "</style>Адут: жир. Звао: Исток.", "cp1251"),
    ],
    ids=range(8),
)
def test_a_few_words_in_a_code_page(text, encoding):
    assert text_in(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("head", "text", "encoding"),
    [
        ("<meta charset=iso-8859-1>", "kralj – señor", "cp1252"),
        ("<meta charset=x-cp1250>", "Ň", "cp1250"),
        ('<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=ISO-8859-2">', "žir", "iso8859_2"),
        ("<!-- <meta charset=iso-8859-2> --><meta charset=windows-1253>", "Νίκος", "cp1253"),
        ("<!-- <meta charset=windows-1256> -->", "žir", "cp1250"),
        ("<meta charset=nonsense>", "žir", "cp1250"),
        ("<meta charset=windows-1250>", "žir", "utf-8"),
    ],
)
def test_a_page_names_its_encoding_as_it_does_to_a_browser(head, text, encoding):
    assert text_in((head + text).encode(encoding)) == head + text


def test_a_stray_byte_leaves_the_rest_utf8():
    assert text_in("Адут: жир".encode() + b"\xe8") == "Адут: жир\udce8"


def test_a_picture_is_no_text():
    assert decoded(io.BytesIO(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))) is None


def test_utf8_loads_no_library():
    program = (
        "import sys, replay.cli.check; from replay.notation.encoding import text_in; text_in('žir'.encode());"
        "sys.exit(bool({'charset_normalizer', 'justhtml', 'webencodings'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
