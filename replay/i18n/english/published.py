"""What is wrong with a deal on a published page."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "syntax.not-label": "{word:code} is not `Adut`, `Zvao` or `Granica prolaza`",
    "syntax.missing-label": "`Adut`, `Zvao` or `Granica prolaza` is missing here",
    "syntax.page-hand": "this line looks like a hand, and this is no part of one",
    "syntax.page-trick": "this line looks like a trick, and this is no part of one",
    "syntax.reckoning": "there is no telling what the reckoning says of {word:code}",
    "help.syntax.reckoning": (
        "a reckoning may read `NS osvaja 90, a EW 72 sirova boda. Zvački tim NS dosegnuo je 82 i prolazi. "
        "Konačan obračun: NS 90, EW 72.`"
    ),
    "repeated.label": "this deal already has a `{word}:`",
    "incomplete.page-trump": "the page doesn't say what trumps are in this deal",
    "help.incomplete.page-trump": "write a line such as `Adut: žir. Zvao: Istok.` above the hands",
    "incomplete.page-caller": "the page doesn't say who called trumps in this deal",
    "help.incomplete.page-caller": "write a line such as `Adut: žir. Zvao: Istok.` above the hands",
    "incomplete.page-score": "the deal breaks off here, before its final score",
    "help.incomplete.page-score": "end it with a line such as `Konačan obračun: NS 90, EW 72.`",
    "nothing-to-check.page": "there is no published deal here",
    "help.nothing-to-check.page": (
        "a deal begins with a line such as `Adut: žir. Zvao: Istok.`; for a script, use `replay fmt`"
    ),
    "wrong-claim.callers": "{side:code} is not the team that called: by line {line}, the caller is {player:seat}",
    "limit.page": "a page may have at most {most} characters",
    "limit.elements": "reading stops here, because too many tags above, such as `<b>` or `<font>`, are never closed",
    "nothing-to-check.any-page": "this page has no deals",
    "help.nothing-to-check.any-page": (
        "a deal is a block of code whose language is `deal`, or begins with a line such as `Adut: žir. Zvao: Istok.`"
    ),
    "unchecked.sentence": "this sentence has a figure or an outcome, and was not checked",
    "help.unchecked.sentence": "if it is not about this deal, put it under a heading of its own",
    "unchecked.retold": "this sentence says who has a card, who called or what is trumps, and was not checked",
    "help.unchecked.retold": "to keep it unchecked, put it under a heading of its own",
    "unchecked.wording": "{word:code} may change what this sentence says of the outcome, and was not checked",
    "help.unchecked.wording": "say the outcome plainly, as in `Zvački tim NS nije dosegnuo 82, pa pada.`",
    "unchecked.piece": "this looks like a piece of a deal, and only a whole one is checked",
    "help.unchecked.piece": "a whole deal has trumps and the caller, the hands, the tricks and the final score",
    "unchecked.unmarked": "this looks like a script, but only code whose language is `deal` is checked",
    "help.unchecked.unmarked": 'write `<pre><code class="language-deal">`, or `.. code-block:: deal`',
    "unchecked.left-deal": "this looks like a deal, and was not checked",
    "unchecked.left-card": "this has a card, and was not checked",
    "unchecked.left-figure": "this has a figure, and was not checked",
    "unchecked.never-closed": "this is never closed, so the rest of the page is not checked",
    "repeated.table-column": "this table already has the column {word:code}",
    "syntax.table-cell": "this row has more cells than the table has columns",
    "syntax.table-leader": "{word:code} is not a player who has a card in this row",
}
