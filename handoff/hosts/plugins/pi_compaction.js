// Makes pi's compaction a handoff. It acts after all the other extensions' hooks, in whichever order they load: one of
// them may cancel the compaction, or write a summary of its own.
const CANCEL = { cancel: true };

// Gives the function that `/handoff` calls, which tells whether the goal is to be sent.
function replaceCompaction(pi, context, budget) {
  const session = sessionOf(context);
  const { extensionRunner } = session;
  const emit = extensionRunner.emit.bind(extensionRunner);
  let request = null; // what the user has typed, while that is carried out
  let kept = [];

  pi.on("session_before_compact", () => {}); // pi sends no event that has no hook
  extensionRunner.emit = (event) => {
    if (event.type === "session_before_compact") return compact(event);
    if (event.type === "session_compact") appendKept(session, kept);
    return emit(event);
  };

  async function compact(event) {
    const { reason, customInstructions: focus, preparation, signal } = event;
    const { early, short } = budget.restore(event);
    const tokens = preparation.tokensBefore;
    const typed = (reason === "manual" && request) || {};
    const cancelled = () => {
      typed.cancelled = true;
      return CANCEL;
    };
    let hooks; // what the others answer. They are asked once.
    const others = () => (hooks ??= emit(event));
    kept = [];
    if (early) budget.putOff(tokens); // holds only if this compaction doesn't come about
    try {
      const order = { ...(await orderFor(context, signal)), automatic: reason !== "manual", early, tokens, focus };
      // If handoff would rather wait, there is no compaction to tell the others of.
      let said = early ? await tell(runner(context, signal), { compact: order }) : null;
      if (!said?.later && (await others())?.cancel) return cancelled();
      const theirs = (await hooks)?.compaction;
      order.added = Boolean(theirs);
      if (typed.edit && !(await editDraft(context, signal, order))) return cancelled();
      if (!said || said.ask) said = await withModels(context, signal, { compact: order });
      tellAfterwards(context, said.message);
      if (said.later) {
        budget.putOff(tokens, said.later);
        return CANCEL;
      }
      if (theirs) return { compaction: { ...theirs, summary: `${theirs.summary}\n\n${said.opening}` } };
      kept = keptOf(session, short ? null : preparation.firstKeptEntryId, said.opening, event);
      const details = fileLists(preparation.fileOps);
      return { compaction: { summary: said.opening, firstKeptEntryId: null, tokensBefore: tokens, details } };
    } catch (error) {
      if (signal.aborted) return cancelled();
      const isOurs = early || short || typed === request; // so pi wouldn't have compacted
      tellAfterwards(context, isOurs ? `No handoff. ${error.message}` : failure(error), "warning");
      return isOurs ? CANCEL : others();
    }
  }

  return async (typed) => {
    // A message that the user queued before this belongs to the parent, or it would come after the goal.
    while (session.isStreaming && session.getSteeringMessages().length) await sleep(50);
    if (session.isIdle && !hasWorked(session)) {
      notify(context, "There is nothing to hand off: this agent has done no work yet.");
      return true;
    }
    request = typed;
    const shown = (error) => context.hasUI || console.error(error.message); // in a terminal, pi has shown it
    await budget.request(() => session.compact(typed.goal)).catch(shown);
    request = null;
    return !typed.cancelled;
  };
}

async function orderFor(context, signal) {
  const session = sessionOf(context);
  const { id, contextWindow } = modelOf(session).model;
  const names = await named(context, signal);
  // The point needs an entry of its own, since going back to a user's message takes that out of the history.
  const point = session.sessionManager.appendCustomEntry(MARK, {});
  return { ...names, model: id, window: contextWindow, behind: true, point };
}

// Puts the user's version of handoff.md into the order, and tells whether they want to go on.
async function editDraft(context, signal, order) {
  const draft = await withModels(context, signal, { draft: order });
  order.document = await context.ui.editor("handoff.md: submit it to start the child", draft.document);
  if (order.document?.trim()) return true;
  const said = await tell(runner(context), { discard: order });
  tellAfterwards(context, said.message);
  return false;
}

// pi clears the screen when a compaction ends.
function tellAfterwards(context, text, level) {
  const stop = sessionOf(context).subscribe((event) => {
    if (event.type !== "compaction_end") return;
    queueMicrotask(stop); // pi is still going through its listeners
    if (text) notify(context, text, level);
  });
}

// The details of pi's own compaction, which other extensions read.
function fileLists({ read, written, edited }) {
  const modified = new Set([...written, ...edited]);
  return { readFiles: [...read].filter((path) => !modified.has(path)).sort(), modifiedFiles: [...modified].sort() };
}
