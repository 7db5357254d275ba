// For a pi that handoff runs to get one reply. It keeps its tools, for the cache, but may run none.
export default function (pi) {
  pi.on("tool_call", () => ({ block: true, terminate: true }));
  pi.on("turn_end", (event, context) => (event.toolResults.length ? context.abort() : undefined));
  pi.on("session_before_compact", () => ({ cancel: true }));
}
