"""The API keys that a conversation knows of, so that they can be kept out of what we store and what we run."""

import os
import re
from collections.abc import Mapping

MASK = "[masked key]"
SHORTEST = 8  # anything shorter is a placeholder such as "none", and masking it would damage ordinary text
SHORTEST_IN_WORDS = 16  # the same for one made of plain words, such as "placeholder" or "not-needed"
KEY_HEADERS = ("authorization", "x-api-key", "api-key")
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

# Gateways take their keys in headers of their own, such as Ocp-Apim-Subscription-Key and cf-aig-authorization.
_CREDENTIAL = re.compile(r"(?:key|token|secret|auth|authorization|authentication|assertion|password|jwt|credentials?)$")
_NO_CREDENTIAL = re.compile(r"idempoten|cache|websocket|[cx]srf|request|trace|rout(?:e|ing)|fenc|max-")


def is_secret(key: str) -> bool:
    """False for the dummy that people give to a server that wants no key."""
    words = re.split(r"[-_ ]", key)
    plain = all(word.isalpha() and (word.islower() or word.isupper() or word.istitle()) for word in words)
    return len(key) >= (SHORTEST_IN_WORDS if plain and words[0] != "sk" else SHORTEST)


def credentials_in(fields: Mapping[str, object]) -> list[str]:
    """The keys among a request's headers or query parameters, those of the providers' own headers first."""
    given = {name.lower(): value for name, value in fields.items() if isinstance(value, str) and value}
    others = (name for name in given if _CREDENTIAL.search(name) and not _NO_CREDENTIAL.search(name))
    return [given[name].split(" ")[-1] for name in dict.fromkeys((*KEY_HEADERS, *sorted(others))) if name in given]


class Secrets:
    """The keys in this process's environment, those of `within`, and those that this object was told of.

    A store has one, each of its logs one within that, and each caller's request one within the log's. So what is
    learned for one conversation never changes another's text.
    """

    def __init__(self, *keys: object, within: "Secrets | None" = None, environment: bool = True) -> None:
        """Without `environment`, `keys` already has those of the environment, which is slow to read."""
        self._variables = VARIABLES if environment else ()
        self._within = within
        self._keys: set[str] = set()
        self._withheld: set[str] = set()
        self.learn(*keys)

    def learn(self, *keys: object, even_words: bool = False) -> None:
        """Add keys that came some other way than through the environment. Dummies and non-strings are ignored."""
        given = [key.strip() for key in keys if isinstance(key, str)]
        self._keys.update({key for key in given if is_secret(key) or (even_words and len(key) >= SHORTEST)})

    def withhold(self, *variables: str) -> None:
        """Keep variables from commands, even if their values are too plain to be masked."""
        self._withheld.update(variables)

    @property
    def keys(self) -> list[str]:
        """Every key, the longest first, since one may hold another."""
        if self._within:
            inherited = self._within.keys
        else:
            inherited = [
                key for name in self._variables if (key := os.environ.get(name, "").strip()) and is_secret(key)
            ]
        return sorted(self._keys.union(inherited), key=lambda key: (-len(key), key))

    @property
    def withheld(self) -> set[str]:
        return self._withheld.union(self._within.withheld if self._within else (*VARIABLES, "HANDOFF_STORE"))

    def mask(self, text: str) -> str:
        return mask(text, self.keys)

    def environment(self) -> dict[str, str]:
        """This process's environment, without any variable that holds a key."""
        keys, withheld = self.keys, self.withheld
        return {
            name: value for name, value in os.environ.items() if name not in withheld and mask(value, keys) == value
        }


def mask(text: str, keys: list[str]) -> str:
    for key in keys:
        text = text.replace(key, MASK)
    return text
