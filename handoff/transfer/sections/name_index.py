"""The names used so far that the opening lacks, grouped by what they belong to. The least likely are left out."""

import re

from handoff.dialects.estimate import size
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection
from handoff.transfer.snapshot import Snapshot

GROUP_BYTES = 14


class NameIndex(OpeningSection):
    rank = 130
    shares = (0.2,)
    place = "carried"

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        shown = {*re.findall(r"\w+", draft.first.text), *re.findall(r"[\w.-]*\w", draft.first.text)}
        groups: dict[tuple[str, str], list[str]] = {}
        for name in (each for each in draft.names if each.text not in shown):
            home = "/".join(name.home.rstrip("/").split("/")[-2:])  # the ledger and the working set have whole paths
            limit -= size(name.text) + 1 + (0 if (name.kind, home) in groups else size(home) + GROUP_BYTES)
            if limit < 0:
                break
            groups.setdefault((name.kind, home), []).append(name.text)
        listed = [(kind, home, names) for (kind, home), names in groups.items()]
        return Content(appended=[state.options.prompts.render("name_index", groups=listed)] if groups else [])
