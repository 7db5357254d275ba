// What the user sees of a handoff: its phase, and then its outcome.

let phase;

function showPhase($, text) {
  phase = text;
  $.ui.invalidate("ui.render");
}

// As one row where that can be drawn, since each line of the log takes a paragraph.
async function showOutcome($, text) {
  if (!atTerminal || !(await hasNewerMods($))) return say($, text);
  await $.session.append({ message: { type: "system", name: "handoff.outcome", content: [{ type: "text", text }] } });
}

function drawHandoffs(on) {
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
