"""Why a command can't do as it was asked."""

from replay.i18n.english import Messages

MESSAGES: Messages = {
    "call.not-rule": "{word:code} is not of the form `NAME=VALUE`",
    "call.rule-twice": "the rule {word:code} is given two different values",
    "call.unreadable": "{word:code} is more than one value",
    "call.no-game": "`--rule` and `--players` need a game",
    "call.unknown-code": "there is no code {word:code}",
    "help.call.unknown-code": "`replay explain` lists the codes",
    "call.cards": "hands in this game are of size {allowed:numbers}, not {found}",
    "call.no-such-card": "the pack has no {card:card} left to give",
    "call.no-such-rule": "{game:code} has no rule {word:code} that a deal could show",
    "help.call.no-such-rule": "with these rules it can show {codes:codes}",
    "call.not-showable": "{word:code} is no rule or outcome that a deal of {game:code} could show",
    "help.call.not-showable": "with these rules it can show {codes:codes}",
    "call.not-found": "{word:code} didn't come up in {n:count.deals}",
    "call.format-needs-game": "`--format` needs a game, as in `replay rules bela --format html`",
    "help.call.not-found": "try another `--seed`, or more `--cards`",
}
