"""Takes the place of SES in local play: the API's own boto3 call ends up in the terminal."""

import secrets
import textwrap

from aiohttp import web

PATH = "/local/ses"
SENDER = "arcade@example.com"


def variables(own_address: str) -> dict[str, str]:
    return {"AWS_ENDPOINT_URL_SESV2": own_address + PATH, "ARCADE_MAIL_FROM": SENDER}


def routes() -> list[web.RouteDef]:
    return [web.post(f"{PATH}/v2/email/outbound-emails", _show)]


async def _show(request: web.Request) -> web.Response:
    if "Origin" in request.headers:  # some web page, not boto3
        raise web.HTTPForbidden
    mail = await request.json()
    to, content = mail["Destination"]["ToAddresses"][0], mail["Content"]["Simple"]
    text = textwrap.indent(content["Body"]["Text"]["Data"], "  ")
    print(
        f"\nMail to {to} (shown here, not sent): {content['Subject']['Data']}\n{text}", flush=True
    )
    return web.json_response({"MessageId": secrets.token_hex(8)})
