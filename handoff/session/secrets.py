"""The API keys that we know of, so that they can be kept out of what we store and what we run."""

import os

MASK = "[masked key]"
SHORTEST = 8  # anything shorter is a placeholder such as "none", and masking it would damage ordinary text
VARIABLES = (
    "ANTHROPIC_API_KEY",
    "ANTHROPIC_AUTH_TOKEN",
    "OPENAI_API_KEY",
    "OPENAI_ADMIN_KEY",
    "AZURE_OPENAI_API_KEY",
    "DEEPSEEK_API_KEY",
    "OPENROUTER_API_KEY",
    "OLLAMA_API_KEY",
    "GEMINI_API_KEY",
    "GROQ_API_KEY",
    "MISTRAL_API_KEY",
    "MOONSHOT_API_KEY",
    "XAI_API_KEY",
)

_learned: dict[str, None] = {}
_withheld = {*VARIABLES, "HANDOFF_STORE"}


def learn(key: object) -> None:
    """Note a key that came some other way than through the environment."""
    if isinstance(key, str) and len(key.strip()) >= SHORTEST:
        _learned[key.strip()] = None


def withhold(variable: str) -> None:
    """Keep a variable from commands, even if its value is too plain to be masked."""
    _withheld.add(variable)


def known() -> list[str]:
    """Every key, the longest first, since one may hold another."""
    keys = {os.environ.get(name, "").strip() for name in VARIABLES} | set(_learned.copy())
    return sorted((key for key in keys if len(key) >= SHORTEST), key=len, reverse=True)


def mask(text: str, keys: list[str] | None = None) -> str:
    for key in known() if keys is None else keys:
        text = text.replace(key, MASK)
    return text


def environment() -> dict[str, str]:
    """This process's environment, without any variable that holds a key."""
    keys = known()
    return {name: value for name, value in os.environ.items() if name not in _withheld and mask(value, keys) == value}
