"""Buttons that turn pages."""

from cogs.ui.screen import Button


def page_buttons(route: str, page: int, pages: int) -> list[Button]:
    """Previous and Next for a page counted from 1. The page becomes the route's last argument."""
    if pages <= 1:
        return []
    return [
        Button("Previous", f"{route}:{page - 1}", disabled=page <= 1),
        Button("Next", f"{route}:{page + 1}", disabled=page >= pages),
    ]
