// For a pi that handoff runs to get one reply. It keeps its tools, for the cache, but may run none.
import { writeSync } from "node:fs";

export default function (pi) {
  // Settings can move the file, and pi's own events don't name it. `console.log` would go to stderr.
  pi.on("session_start", (_, { sessionManager }) => {
    writeSync(1, `${JSON.stringify({ type: "session_file", path: sessionManager.getSessionFile() })}\n`);
  });
  pi.on("tool_call", () => ({ block: true, terminate: true }));
  pi.on("turn_end", (event, context) => (event.toolResults.length ? context.abort() : undefined));
  pi.on("session_before_compact", () => ({ cancel: true }));
}
