// What the user sees of a handoff: its phase, and then its outcome.

// Claude Code rearranges its rows after a compaction, and takes back a turn that is stopped at its start.
const SETTLING_MS = 1000;

let phase;
const outcomes = []; // until they are drawn

function showPhase($, text) {
  phase = text;
  $.ui.invalidate("ui.render");
}

// A row that is added before a compaction has ended lands above the messages that are kept. So it waits.
function showOutcome($, text) {
  if (atTerminal) outcomes.push(text);
  else say($, text);
}

// As one row where that can be drawn, since each line of the log takes a paragraph.
function drawOutcomes($, afterMs = 0) {
  if (isCompacting || !outcomes.length) return;
  $.clock.after(afterMs, async () => {
    const text = outcomes.splice(0).join("\n");
    if (!text || !(await hasNewerMods($))) return say($, text);
    await $.session.append({ message: { type: "system", name: "handoff.outcome", content: [{ type: "text", text }] } });
  });
}

function drawHandoffs(on) {
  // No event marks the end of a `/compact` that the user typed. Its rows are stored just before that.
  on("session.append", { door: /^(command|response)$/ }, async ($, event, next) => {
    const result = await next(event);
    if (!event.agentId) drawOutcomes($, event.door === "command" ? SETTLING_MS : 0);
    return result;
  });

  on("ui.render", { plugin: "handoff", component: "outcome" }, ($, event) => {
    const { Box, Text } = $.ui.resolve(event);
    const [headline, ...details] = event.props.text.split("\n");
    const lines = [h(Text, null, headline), ...details.map((line) => h(Text, { dimColor: true }, line))];
    const mark = h(Box, { minWidth: 2 }, h(Text, { color: "suggestion" }, "●"));
    return h(Box, { marginTop: 1 }, mark, h(Box, { flexDirection: "column", flexShrink: 1 }, ...lines));
  });

  // For an older mod, whose opening can be a message of its own.
  on("ui.render", { component: "UserMessage" }, async ($, event, next) => {
    if (!event.props.text.startsWith("<handoff session=") || (await hasNewerMods($))) return next(event);
    return h($.ui.resolve(event).Box, null);
  });

  on("ui.render", { component: "Spinner" }, ($, event, next) => {
    if (!phase) return next(event);
    return next({ ...event, props: { ...event.props, message: phase } });
  });
}
