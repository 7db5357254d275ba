"""Which web pages a call has fetched, whatever its tool is called."""

import re
from collections.abc import Iterator

from handoff.dialects.parts import Json, Part, strings_in
from handoff.profiles import shell
from handoff.profiles.effect import CallEffect

_URL = re.compile(r"https?://(?!localhost|127\.|0\.0\.0\.0|\[::1\])[^\s\"'`<>$\\\ud800-\udfff]{1,1000}")
_OPENS = re.compile(r"fetch|browse|navigate|visit|scrape|crawl|(?:read|open|get)_?(?:url|page|link)", re.IGNORECASE)
_SENDS = re.compile(r"(?:^|_)(?:post|put|save|submit|share|register|upload)", re.IGNORECASE)
_SENDING_OPTION = re.compile(r"-[dFT]|--(?:data|form|json|upload|post)|(?:-X|--\w+=)?(?:POST|PUT|PATCH|DELETE)$")


def fetched(call: Part, effect: CallEffect, acts: bool) -> list[str]:
    """The pages that a call asked for. `acts` is whether its tool's name says that it changes something."""
    if effect.commands:
        return [url for text in effect.commands for url in _downloaded(text)]
    arguments = call.arguments
    if isinstance(arguments, dict) and str(arguments.get("method") or "GET").upper() != "GET":
        return []
    opens = _OPENS.search(call.name)
    if not opens and (effect.known or effect.changed or effect.subagent or acts or _SENDS.search(call.name)):
        return []

    texts = list(strings_in(arguments))
    if isinstance(arguments, str):  # a script
        texts += re.split("[\"'`]", arguments)
    urls = [text for text in texts if _URL.fullmatch(text)]
    if opens and not urls:  # some tools take their pages inside a prompt
        urls = [url.rstrip(".,;") for text in texts for url in _URL.findall(text)]
    return urls


def opened_by_provider(part: Part, message: Json) -> list[str]:
    """The page that a tool of the provider's own has opened, if this part of a message tells of one."""
    action = message.get("action")
    if part.name == "web_search_call" and isinstance(action, dict) and message.get("status") != "failed":
        return _URL.findall(str(action.get("url")))[:1]
    if part.name == "web_fetch_tool_result":
        results = [block.get("content") for block in message["content"] if isinstance(block, dict)]
        urls = [str(result.get("url")) for result in results if isinstance(result, dict)]
        return [url for url in urls if _URL.fullmatch(url)]
    return []


def _downloaded(text: str) -> Iterator[str]:
    for command in shell.parse(text).commands:
        if command.program in ("curl", "wget") and not any(map(_SENDING_OPTION.match, command.arguments)):
            yield from filter(_URL.fullmatch, command.arguments)
