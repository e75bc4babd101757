"""A long, coverage-guided search for input that breaks a promise. It needs ``pip install atheris``.

    python -m tests.fuzz.harness CORPUS_FOLDER -max_total_time=480

What it finds belongs in ``test_findings.py``.
"""

import sys
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["replay"]):
    from tests.fuzz.mutations import good_texts, mutated
    from tests.fuzz.promises import assert_every_promise


def mutate(data, max_size, seed):
    """Half by bytes, which tries the readers, and half by statements, which gets past them to the rules."""
    if seed % 2:
        return atheris.Mutate(data, max_size)
    return mutated(data.decode(errors="replace"), Random(seed)).encode()[:max_size]


if __name__ == "__main__":
    corpus = Path(sys.argv[1])
    corpus.mkdir(parents=True, exist_ok=True)
    for number, text in enumerate(good_texts()):
        (corpus / f"seed-{number}").write_text(text, encoding="utf-8")
    atheris.Setup(sys.argv, assert_every_promise, custom_mutator=mutate)
    atheris.Fuzz()
