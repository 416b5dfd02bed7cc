"""Constructors of the buttons and choices in a view model."""

from typing import TypedDict

from tercet.app.runtime.actions import Action
from tercet.app.runtime.messages import ButtonStyle, Control, DialogName, Icon, SharedLink
from tercet.app.runtime.routes import Href


class Option(TypedDict):
    label: str
    value: int | str | None


def create_button(
    label: str,
    icon: Icon | None,
    action: Action,
    style: ButtonStyle = ButtonStyle.TOOL,
    *,
    is_enabled: bool = True,
) -> Control:
    return Control(label=label, icon=icon, style=style, is_enabled=is_enabled, action=action)


def create_toggle(label: str, icon: Icon, action: Action, *, is_pressed: bool) -> Control:
    return {**create_button(label, icon, action), "is_pressed": is_pressed}


def create_link(
    label: str, icon: Icon | None, href: Href, style: ButtonStyle = ButtonStyle.TOOL
) -> Control:
    return Control(label=label, icon=icon, style=style, is_enabled=True, href=href)


def create_dialog_button(
    label: str,
    icon: Icon | None,
    dialog: DialogName,
    style: ButtonStyle = ButtonStyle.TOOL,
    *,
    is_enabled: bool = True,
) -> Control:
    return Control(label=label, icon=icon, style=style, is_enabled=is_enabled, dialog=dialog)


def create_share_button(
    label: str, text: str, href: Href, style: ButtonStyle = ButtonStyle.DEFAULT
) -> Control:
    share = SharedLink(text=text, href=href)
    return Control(label=label, icon="share", style=style, is_enabled=True, share=share)
