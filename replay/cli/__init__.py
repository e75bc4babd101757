"""The ``replay`` command. Each subcommand is a module with a ``command``, imported only when it is run."""

import atexit
import gc
from importlib import import_module

import click

from replay.cli.ending import without_traceback

_COMMANDS = (
    "check",
    "render",
    "fmt",
    "convert",
    "analyze",
    "new",
    "study",
    "find",
    "rules",
    "explain",
    "init",
    "build",
    "serve",
    "play",
)
_OBJECTS_BETWEEN_SWEEPS = 100_000


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with without_traceback(ctx.meta):  # this is where --help and --version print
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with without_traceback(ctx.meta):
            return super().invoke(ctx)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        # Our commands make many objects and few cycles. Sweeping as often as Python would takes a tenth of their time.
        gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
        command: click.Command = import_module(f"{__package__}.{cmd_name}").command
        gc.freeze()
        atexit.register(gc.freeze)  # spares the last sweeps, of all that the command made
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="trick-replay", prog_name="replay")
def main() -> None:
    """Check example deals of Bela, Bid Euchre and Back Alley, and turn them into walkthroughs and lessons.

    Exits with 0 if all is well, 1 for a problem in the input, and 2 for a wrong call or nothing to check.
    """
