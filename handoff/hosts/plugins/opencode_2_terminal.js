// Written by `handoff install`, and removed by `handoff uninstall opencode`.
// The part that runs in the terminal of opencode 2. It only shows what handoff.js, in the server, tells it to.
import { BoxRenderable, ScrollBoxRenderable, TextRenderable } from "@opentui/core";
import { createSignal, createEffect } from "solid-js";

export default { id: "handoff.terminal", setup };

function setup(ctx) {
  const text = (content, fg = ctx.theme.text.base) => new TextRenderable(ctx.renderer, { content, fg, flexShrink: 0 });

  // By session, the lines that stand above its prompt: the phase of a handoff, or a notice.
  const [lines, setLines] = createSignal({});
  const setLine = (sessionID, line) => setLines({ ...lines(), [sessionID]: line }); // { kind, text }
  ctx.ui.slot({
    append: "session.composer.top",
    render(input) {
      const shown = text("", ctx.theme.text.muted);
      shown.marginLeft = 3;
      createEffect(() => {
        shown.content = lines()[input.sessionID]?.text ?? "";
        shown.visible = Boolean(lines()[input.sessionID]?.text);
      });
      return shown;
    },
  });

  function showDocument(document) {
    ctx.ui.dialog.show(() => {
      const box = new BoxRenderable(ctx.renderer, { paddingLeft: 2, paddingRight: 2, paddingBottom: 1, gap: 1 });
      const page = new ScrollBoxRenderable(ctx.renderer, { height: Math.max(5, ctx.renderer.height - 8) });
      page.add(text(document));
      box.add(page);
      box.add(text("Arrows and Page Down scroll, and Esc closes this.", ctx.theme.text.muted));
      // The session's own commands for these keys would close the dialog.
      const turn = (bind, pages) => ({ bind, run: () => void page.scrollBy(pages * (page.height - 1)) });
      ctx.keymap.layer(() => ({ mode: "modal", priority: 1, commands: [turn("pagedown", 1), turn("pageup", -1)] }));
      setTimeout(() => page.isDestroyed || page.focus());
      return box;
    });
    ctx.ui.dialog.set({ size: "xlarge", centered: true });
  }

  // By an opening's first line, what to show in its place. A message has its `metadata` only once it is loaded again.
  const toldOf = new Map();
  ctx.markdown.registerCodeBlockRenderer("handoff", (block) => {
    const [tag] = block.text.split("\n", 1);
    const messages = ctx.data.session.message.list(ctx.ui.router.current().sessionID);
    const compaction = messages.findLast((message) => message.summary?.includes(tag));
    const told = toldOf.get(tag) ?? compaction?.metadata?.handoff;
    return told ? text(told) : undefined;
  });

  const channel = ctx.client.rpc(CHANNEL);
  return channel.events.on("shown", async ({ data: shown, location }) => {
    const isOpen = ctx.ui.router.current().sessionID === shown.sessionID;
    if (shown.kind === "status" || shown.kind === "notice") setLine(shown.sessionID, shown);
    if (shown.kind === "ended" && lines()[shown.sessionID]?.kind === "status") setLine(shown.sessionID, undefined);
    if (shown.kind === "handoff") toldOf.set(shown.tag, shown.text);
    if (!isOpen || !shown.id) return;
    await channel.seen({ id: shown.id }, { location }).catch(() => {});
    if (shown.kind === "document") showDocument(shown.text);
    if (shown.kind === "session") {
      setLine(shown.open, { kind: "notice", text: shown.notice });
      ctx.ui.router.navigate({ type: "session", sessionID: shown.open });
    }
  });
}
