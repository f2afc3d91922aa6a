"""The coordinator's powers, by the API."""

from typing import Any

from harness import Answer, Campaign


def ask(game: Campaign, power: str, **request: Any) -> Answer:
    return game.call("coordinator", "POST", f"/powers/{power}", {"reason": "The club agreed", **request})


def use(game: Campaign, power: str, **request: Any) -> dict[str, Any]:
    return ask(game, power, **request).ok()


def accept(game: Campaign, done: dict[str, Any]) -> None:
    """The newcomer takes the seat."""
    seated = game.server.request("POST", "/api/v1/invitations", None, {"invitation": done["invitation"]}).ok()
    game.tokens[seated["seat"]] = seated["token"]
