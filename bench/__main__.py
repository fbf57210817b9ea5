"""`python -m bench NAME` runs the `main` of the module NAME. With no name it lists them."""

import io
import pkgutil
import sys
from importlib import import_module

import click

import bench


class _Benchmarks(click.Group):
    """Imports only the one that is run, since some report their process's memory."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in _modules() if self.get_command(ctx, name)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _modules():
            return None
        found = getattr(import_module(f"bench.{cmd_name}"), "main", None)
        return found if isinstance(found, click.Command) else None


def _modules() -> list[str]:
    names = (module.name for module in pkgutil.iter_modules(bench.__path__))
    return sorted(name for name in names if not name.startswith("_"))


@click.group(
    cls=_Benchmarks,
    invoke_without_command=True,
    subcommand_metavar="NAME [OPTIONS]",
    context_settings={"show_default": True, "terminal_width": 120},
)
@click.pass_context
def main(context: click.Context) -> None:
    """Run a benchmark. `python -m bench NAME --help` gives its options."""
    if context.invoked_subcommand is None:
        print(context.get_help())


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A long run shows each figure as it comes, in a log too.
        sys.stdout.reconfigure(line_buffering=True)
    main(prog_name="python -m bench")
