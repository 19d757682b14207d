"""One sentence for each way in which Discord can keep the bot from starting."""

from __future__ import annotations

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, cast

import discord

from durak_bot.settings import WHERE_TOKENS_ARE, SetupError
from durak_bot.ui.delivery import errors

_SHARD_TROUBLE: Final = {
    4010: "Discord refused the shards: check DURAK_SHARD_COUNT and DURAK_SHARD_IDS.",
    4011: "Discord needs more shards for this many servers: raise DURAK_SHARD_COUNT, or unset it.",
}
_ASKED_FOR: Final = {
    "/users/@me": "the login",
    "/applications/@me": "the application's details",
    "/commands": "the list of commands",
    "/gateway/bot": "the gateway's address",
}


class TokenRefused(SetupError):
    def __init__(self) -> None:
        super().__init__(f"Discord refused DISCORD_TOKEN: get a new one from {WHERE_TOKENS_ARE}.")


@contextmanager
def discord_explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise TokenRefused from None
    except discord.ConnectionClosed as error:
        if error.code == 4004:
            raise TokenRefused from None
        other = f"Discord closed the connection with code {error.code}: start the bot again."
        raise SetupError(_SHARD_TROUBLE.get(error.code, other)) from None
    except discord.HTTPException as error:
        raise SetupError(_refusal(error)) from None
    except discord.GatewayNotFound as error:
        raise SetupError(_refusal(cast(discord.HTTPException, error.__cause__))) from None
    except ssl.SSLCertVerificationError:
        raise SetupError(
            "Discord's certificate cannot be verified: on macOS, run Install Certificates.command in "
            "Python's folder under Applications, and elsewhere check the date and update the system."
        ) from None
    except TimeoutError:
        raise SetupError(
            "Discord did not answer in time: check the network and any firewall, and try again."
        ) from None
    except errors.UNDELIVERED as error:
        raise SetupError(
            f"Discord cannot be reached ({errors.describe(error)}): check the network and try again."
        ) from None


def _refusal(error: discord.HTTPException) -> str:
    path = str(error.response.url).partition("?")[0]
    asked = next((name for end, name in _ASKED_FOR.items() if path.endswith(end)), "a request")
    if error.status >= 500:
        return f"Discord is failing (HTTP {error.status} for {asked}): see discordstatus.com, and try later."
    if error.status == 429 or not error.code:
        # With no code, the reply is a web page from whatever stands in front of Discord.
        fix = "this machine's address may be limited or blocked, so wait an hour or try another host"
        return f"Discord refused {asked} (HTTP {error.status}): {fix}."
    # Nothing that is sent at the start holds a card or a secret, so Discord's own words can be shown.
    said = "; ".join(error.text.splitlines())[:400]
    return (
        f"Discord refused {asked} (HTTP {error.status}, code {error.code}, {said}): "
        "run `durak-bot doctor`, and report this line if it finds nothing."
    )
