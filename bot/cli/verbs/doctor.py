import textwrap

import typer


def command() -> None:
    """Check the settings, database, token and intent, and say how to fix each problem."""
    from bot.checkup import examine

    healthy = True
    for finding in examine():
        healthy &= finding.ok
        mark = typer.style("ok ", fg="green") if finding.ok else typer.style("FIX", fg="red")
        detail = textwrap.indent(finding.detail, " " * 15).lstrip()
        typer.echo(f"{mark}  {finding.subject:<10}{detail}")
    raise typer.Exit(0 if healthy else 1)
