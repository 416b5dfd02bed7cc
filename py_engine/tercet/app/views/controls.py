"""Constructors of the buttons and choices in a view model."""

from typing import TypedDict

from tercet.app.runtime.actions import Action
from tercet.app.runtime.messages import (
    ButtonStyle,
    Choice,
    Control,
    DialogName,
    Icon,
    Prompt,
    SharedLink,
)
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


def create_resign_button(
    action: Action, consequence: str, style: ButtonStyle = ButtonStyle.QUIET
) -> Control:
    resign = Choice(label="Resign", style=ButtonStyle.DANGER, action=action)
    resign["pending_status"] = "Resigning"
    choices = [Choice(label="Cancel", style=ButtonStyle.DEFAULT, action=None), resign]
    prompt = Prompt(title="Resign this game?", text=consequence, choices=choices)
    return Control(label="Resign", icon="flag", style=style, is_enabled=True, prompt=prompt)
