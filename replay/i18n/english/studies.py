"""What a study measured, and the words of the deals and the lesson that are found for it."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "study.label": "How this was measured",
    "study.number": "Study {number}, at line {line}",
    "study.cases": ("{n} case", "{n} cases"),
    "study.put-off": "This study has not been measured yet.",
    "study.cut-short": "The editor stopped early. `replay study` measures the whole sample.",
    "study.on-request": "The study is in order. Press Analyse to measure it.",
    "study.gain-points": (
        "The advice gains {value:decimal.1} points ({low:decimal.1} to {high:decimal.1}), over {n} cases."
    ),
    "study.gain-tricks": (
        "The advice gains {value:decimal.2} tricks ({low:decimal.2} to {high:decimal.2}), over {n} cases."
    ),
    "study.loss-points": (
        "The advice loses {value:decimal.1} points ({low:decimal.1} to {high:decimal.1}), over {n} cases."
    ),
    "study.loss-tricks": (
        "The advice loses {value:decimal.2} tricks ({low:decimal.2} to {high:decimal.2}), over {n} cases."
    ),
    "study.makes": "The call is made {value:percent} of the time ({low:percent} to {high:percent}), over {n} cases.",
    "study.score": (
        "Its side scores {value:decimal.1} on average ({low:decimal.1} to {high:decimal.1}), over {n} cases."
    ),
    "study.wins": (
        "The card takes its trick {value:percent} of the time ({low:percent} to {high:percent}), over {n} cases."
    ),
    "study.match": "A deal that wins the match counts as {n} points, and one that loses it as {n} against.",
    "study.method": (
        "The cases come from {deals:count.deals} that the computer bid and played (recipe {recipe}). Each was "
        "then finished perfectly, with open hands. The true figure is within the brackets 95 times in 100."
    ),
    "study.method-plain": (
        "The cases come from {deals:count.deals} that the computer bid and played (recipe {recipe}). The true "
        "figure is within the brackets 95 times in 100."
    ),
    "find.title": "A rule of thumb",
    "find.rule": "Put the rule into your own words here, and say why it works.",
    "find.fewer": "Only {found} of the {n} deals could be found.",
    "find.example": "An example",
    "find.practice": "Your turn",
    "find.unlucky": "When it goes wrong",
    "find.figures": "The figures",
    "find.gain-points": "On average, the advice gains {figure} points.",
    "find.gain-tricks": "On average, the advice gains {figure} tricks.",
    "find.makes": "The call is made {figure} of the time.",
    "find.means-points": "On average {advised} brings your side {first} points, and {other} brings {second}.",
    "find.means-tricks": "On average {advised} brings your side {first} tricks, and {other} brings {second}.",
    "find.scores": "As the cards lie, your side scores {first}. After the other call it scores {second}.",
}
