// For a pi that handoff runs on a copy of a session, to learn what its extensions would keep from the model.
import { writeFileSync } from "node:fs";

export default function (pi) {
  pi.registerCommand("handoff-edits", {
    handler: async (path, context) => writeFileSync(path, JSON.stringify(await editsOf(context))),
  });
}
