"""Finds the secrets that show themselves by their shape, such as a service's token or the password in a URL."""

import re
from collections.abc import Iterator
from functools import cache

_PREFIXES = (
    *("sk-", "github_pat_", "AIza", "hf_", "npm_", "whsec_", "xai-", "gsk_"),
    *("rk_live_", "rk_test_", "sk_live_", "sk_test_"),
)
# Shapes that detect-secrets lacks, or takes minutes to look for in a long line. A group is the secret.
# Each looks behind only after its first letters, since a pattern that begins with letters is searched much faster.
_SHAPES = (
    r"://[^\s:/@]{0,200}:([^\s/]{1,400})@[\w\[]",
    r"eyJ(?<![\w-]eyJ)[\w-]{8,}\.[\w-]{8,}\.[\w-]*",
    r"""m(?<!\wm)(?:ysql|ariadb)\w* [^\n]{0,200}?(?<!\S)-p["']?([^\s"']{1,400})""",
    r"""curl(?<!\wcurl) [^\n]{0,400}?(?<!\S)(?:-u|--user) ?["']?[^\s:]{1,200}:([^\s"']{1,400})""",
    r"IDENTIFIED(?<!\wIDENTIFIED) BY '([^'\n]{1,400})'",
    r"B(?<!\wB)(?:earer|asic) +(?=[\w.~+/=-]*[\d=])([\w.~+/=-]{16,})",
    *(rf"{prefix}(?<![\w-]{prefix})(?=[\w-]*\d)[\w-]{{16,}}" for prefix in _PREFIXES),
)
_PRIVATE_KEY = re.compile(r"PRIVATE KEY(?: BLOCK)?-----((?:[^-]|-(?!-)){1,20000})")
_REST_OF_TOKEN = re.compile(r"[\w+/=-]*")


def tokens_in(text: str) -> Iterator[str]:
    for pattern in _library_shapes():
        for match in pattern.finditer(text):
            rest = _REST_OF_TOKEN.match(text, match.end())
            yield match[0].removeprefix("AccountKey=") + (rest[0] if rest else "")
    for shape in _SHAPES:
        yield from re.findall(shape, text)
    for body in _PRIVATE_KEY.findall(text):
        lines = re.findall(r"[A-Za-z0-9+/=]{20,}", body.replace("\\n", "\n"))
        yield from (line for line in lines if re.search(r"\d|[A-Z]{4}", line))


@cache
def _library_shapes() -> list[re.Pattern[str]]:
    """Those of detect-secrets that match a whole token. It is slow to import, and most sessions never need it."""
    from detect_secrets.plugins import (
        aws,
        azure_storage_key,
        discord,
        github_token,
        gitlab_token,
        mailchimp,
        pypi_token,
        sendgrid,
        slack,
        square_oauth,
        telegram_token,
    )

    detectors = (
        aws.AWSKeyDetector(),
        azure_storage_key.AzureStorageKeyDetector(),
        discord.DiscordBotTokenDetector(),
        github_token.GitHubTokenDetector(),
        gitlab_token.GitLabTokenDetector(),
        mailchimp.MailchimpDetector(),
        pypi_token.PypiTokenDetector(),
        sendgrid.SendGridDetector(),
        slack.SlackDetector(),
        square_oauth.SquareOAuthDetector(),
        telegram_token.TelegramBotTokenDetector(),
    )
    return [pattern for detector in detectors for pattern in detector.denylist]
