"""A plugin's end of the protocol, on a transcript in pi's format."""

import json

from tests.stage.model import ANSWER, NOTE, QUESTION

REPLIES = [{"text": NOTE}, {"text": f"1. {QUESTION}"}, {"text": ANSWER}]


class Plugin:
    def __init__(self, cli, path):
        self.cli, self.path, self.asked = cli, path, []
        self.records = [{"type": "session", "id": path.stem, "cwd": str(path.parent)}]

    def add(self, role, text, **more):
        self.records.append({"type": "message", "message": {"role": role, "content": text, **more}})
        return self

    def turn(self, text):
        return self.add("user", text).add("assistant", [{"type": "text", "text": "Done."}])

    def compacted(self, summary):
        self.records.append({"type": "compaction", "summary": summary})
        return self

    def save(self):
        self.path.write_text("".join(f"{json.dumps(record)}\n" for record in self.records))

    def tell(self, **message):
        self.save()
        return json.loads(self.cli("plugin", "pi", typed=json.dumps(message)).out)

    def request(self, kind, replies=(), **more):
        said = self.tell(**{kind: {"session": self.path.stem, "transcript": str(self.path), **more}})
        for reply in replies:
            self.asked.append(said["ask"])
            said = self.tell(state=said["state"], reply=reply)
        return said

    def hand_off(self, replies=REPLIES, **more):
        return self.request("compact", replies, **more)

    def step(self, tokens):
        """A turn whose request had so many tokens."""
        return self.add("user", "Go on.").add("assistant", [{"type": "text", "text": "So."}], usage={"input": tokens})

    def recall(self, query):
        return self.tell(recall={"session": self.path.stem, "transcript": str(self.path), "query": query})["text"]
