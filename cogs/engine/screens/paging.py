"""Long lists in pages."""

from collections.abc import Sequence

from cogs.engine.screens import text
from cogs.engine.screens.screen import Button, Screen, card

PAGE_LENGTH = 1500


def page_buttons(route: str, page: int, pages: int) -> list[Button]:
    """Previous and Next for a page counted from 1. The page becomes the route's last argument."""
    if pages <= 1:
        return []
    return [
        Button("Previous", f"{route}:{page - 1}", disabled=page <= 1),
        Button("Next", f"{route}:{page + 1}", disabled=page >= pages),
    ]


def paged(title: str, lines: Sequence[str], route: str, page: int, legend: str = "") -> Screen:
    pages = list(text.pages(lines, PAGE_LENGTH))
    page = min(max(page, 1), len(pages))
    embed = card(title, "\n".join(pages[page - 1]))
    place = f"Page {page} of {len(pages)}." if len(pages) > 1 else ""
    embed.set_footer(text=f"{place} {legend}".strip() or None)
    return Screen(embed=embed, controls=page_buttons(route, page, len(pages)))
