"""A subset of Vazirmatn 33.0.3, under the SIL Open Font License (OFL.txt, beside this file).

It holds Persian and Arabic letters, digits and punctuation, and ASCII. To make it again, with fonttools and brotli:

    npm pack vazirmatn@33.0.3 && tar xzf vazirmatn-33.0.3.tgz
    fonttools varLib.instancer 'package/fonts/variable/Vazirmatn[wght].ttf' wght=400:700 -o narrowed.ttf
    latin=20-7E,A0,AB,B7,BB,D7,2013,2014,2026,2212
    persian=60C,61B,61F,621-63A,640-652,654,660-66C,670,67E,686,698,6A9,6AF,6C0,6CC,6F0-6F9,200C-200F
    fonttools subset narrowed.ttf --unicodes=$latin,$persian --no-hinting --name-IDs+=13,14 --flavor=woff2
    mv narrowed.subset.woff2 vazirmatn.woff2
"""

from importlib.resources import files


def persian_font() -> bytes:
    """The font as WOFF2. It is variable: declare it with `font-weight: 400 700`."""
    return files("replay.walkthrough.art").joinpath("vazirmatn.woff2").read_bytes()
