// Version 2: the opening takes the place of the summary.

async function version2(ctx) {
  const folder = ctx.location.directory;
  const lastSent = (sessionID) => sentBy2(lastRequests.get(sessionID));
  const tool = (name, { description, parameters }, answer) => ({
    name,
    description,
    input: parameters,
    options: { codemode: false },
    async execute(input, { sessionID }) {
      const main = await mainSession(sessionID, (id) => ctx.session.get({ sessionID: id }));
      return { content: await answer(folder, main, input, lastSent(main)) };
    },
  });
  await ctx.tool.transform((tools) => {
    tools.add(tool("recall", RECALL, recall));
    tools.add(tool("ask_parent", ASK_PARENT, askParent));
  });
  if (SIDE_REQUEST) return;

  const user = await openChannel(ctx);
  const allSent = async (sessionID) => ({ ...sentBy2(await wouldSend(ctx, sessionID)), ...lastSent(sessionID) });
  const lastCompaction = async (sessionID) =>
    (await ctx.session.context({ sessionID })).findLast((message) => message.type === "compaction");

  async function described({ providerID, id }) {
    const known = (await ctx.model.list()).data;
    const limit = known.find((model) => model.providerID === providerID && model.id === id)?.limit;
    return { model: `${providerID}/${id}`, window: limit?.input || limit?.context || null };
  }

  // What other plugins hide

  async function record(sessionID, sent, stored) {
    // opencode itself rewords a summary and the like, and sends it in the user's role.
    const asStored = ["user", "synthetic", "skill"];
    const reworded = new Set(stored.filter(({ type }) => !asStored.includes(type)).map(({ id }) => id));
    const texts = Object.fromEntries(Object.entries(sent).filter(([id]) => !reworded.has(id)));
    await recordEdits(sessionID, texts, stored).catch((error) => void user.show(sessionID, unrecorded(error)));
  }

  await ctx.session.hook("context", (event) => void lastRequests.set(event.sessionID, event));
  await ctx.session.hook("model.request", async ({ sessionID }) => {
    if (!lastRequests.has(sessionID)) return;
    await record(sessionID, lastSent(sessionID), await ctx.session.context({ sessionID }));
  });

  // Asking the models

  // By session whose parent is being asked, the id of a step whose results were never sent. They aren't in the
  // cache, and may not fit in the window.
  const unsentSteps = new Map();
  await ctx.session.hook("generate", (event) => {
    if (!unsentSteps.has(event.sessionID)) return;
    event.messages = asLastSent(event.messages, lastRequests.get(event.sessionID));
    const unsent = unsentSteps.get(event.sessionID);
    const at = unsent ? event.messages.findIndex((message) => message.id === unsent) : -1;
    if (at < 0) return;
    event.messages = event.messages.filter(({ role }, index) => index < at || (index > at && role !== "tool"));
  });

  // Makes a handoff or a draft, as `kind` says. Gives the last answer, and the session's instructions.
  async function prepare(kind, sessionID, model, order, run = runner(folder, 120)) {
    const stored = await ctx.session.context({ sessionID });
    const edits = await allSent(sessionID);
    await record(sessionID, edits, stored); // a parent that is given back has its last results too
    const step = stored.findLast((message) => message.type === "assistant");
    const behind = Boolean(step?.content.some((part) => part.type === "tool" && !part.executed));
    // Neither call runs a tool, or adds to the session.
    async function ask({ to, system, prompt, status }) {
      user.status(sessionID, status);
      if (to === "parent") return { text: (await ctx.session.generate({ sessionID, prompt })).text };
      const whole = [system, prompt].filter(Boolean).join("\n\n");
      return { text: (await ctx.experimental.generate.text({ model, prompt: whole })).text };
    }
    unsentSteps.set(sessionID, behind ? step.id : null);
    try {
      const request = { session: sessionID, ...(await described(model)), ...order, behind, edits };
      return { ...(await converse(run, { [kind]: request }, ask)), instructions: recentInstructions(stored, edits) };
    } finally {
      unsentSteps.delete(sessionID);
      user.endStatus(sessionID);
    }
  }

  // The budget

  // By compaction that we have asked for, what the request to `handoff` is to say.
  const orders = new Map();

  // `coming` isn't stored yet. A compaction that is asked for now runs before the next step.
  async function checkBudget(sessionID, coming, findEdits) {
    const session = await ctx.session.get({ sessionID });
    const stored = await ctx.session.context({ sessionID });
    const at = stored.findLastIndex((message) => message.type === "assistant" && counted(message));
    if (session.parentID || session.revert || at < 0 || stored.at(-1).status === "running") return;
    const results = stored[at].content.map((part) => part.state?.content);
    const tokens = counted(stored[at]) + estimated([results, stored.slice(at + 1), coming]);
    const size = { session: sessionID, ...(await described(session.model ?? stored[at].model)), tokens };
    if (!(await passedThreshold(folder, size, findEdits, (message) => void user.show(sessionID, message)))) return;
    const { id } = await ctx.session.compact({ sessionID, delivery: "steer" });
    if (!orders.has(id)) orders.set(id, { automatic: true, early: true, tokens });
  }

  await ctx.tool.hook("execute.after", ({ sessionID, result }) =>
    checkBudget(sessionID, result?.content, () => lastSent(sessionID)).catch(() => {}),
  );

  // The compaction

  const refusals = new Map();
  async function endRefusal({ sessionID }) {
    await refusals.get(sessionID)?.();
    refusals.delete(sessionID);
  }
  await ctx.session.hook("context", endRefusal);

  await ctx.session.hook("compaction", async (event) => {
    const { sessionID, model } = event;
    await endRefusal(event);
    if (event.result || (await ctx.session.get({ sessionID })).parentID) return;
    const compaction = await lastCompaction(sessionID);
    // opencode can write a summary ahead of time. It would use that, and not ask us when the time has come.
    if (compaction?.status !== "running") throw new Error("handoff replaces this compaction when it is due.");
    const order = orders.get(compaction.id) ?? { automatic: compaction.reason !== "manual" };
    orders.delete(compaction.id);
    // A step may be due as soon as this hook ends, as in mid-turn. By then the goal has to be waiting.
    const queueGoal = () => goals.get(sessionID)?.compaction === compaction.id && sendGoal(sessionID);

    const isCancelled = async () => {
      const now = await lastCompaction(sessionID);
      return now?.id !== compaction.id || now.status !== "running";
    };
    const runUnlessCancelled = async (text) => {
      if (await isCancelled()) throw new Error("It was cancelled.");
      return runner(folder, 120)(text);
    };
    let said;
    try {
      said = await prepare("compact", sessionID, model, order, runUnlessCancelled);
    } catch (error) {
      if (await isCancelled()) return;
      if (order.typed) {
        refusals.set(sessionID, await refuseSummary(ctx, sessionID)); // opencode wouldn't have compacted
        await queueGoal();
        return void user.show(sessionID, `No handoff. ${error?.message ?? error}`);
      }
      if (!order.early) {
        thresholds.delete(sessionID);
        return void user.show(sessionID, failure(error));
      }
      said = { later: Infinity, message: `No handoff, so the agent goes on. ${error?.message ?? error}` };
    }
    if (said.later) {
      postpone(sessionID, `${model.providerID}/${model.id}`, said.later);
      refusals.set(sessionID, await refuseSummary(ctx, sessionID));
      if (said.message) user.show(sessionID, said.message);
      return void (await queueGoal());
    }
    lastRequests.delete(sessionID);
    thresholds.delete(sessionID);
    // With no `keepID`, opencode sends `recent` in place of a copy of the last messages. The opening has its own.
    const recent = said.instructions.filter((text) => !said.opening.includes(text.trim())).join("\n\n");
    const summary = await user.fold(sessionID, said);
    event.result = { summary, metadata: { keepID: null, recent, handoff: said.message } };
    await queueGoal();
  });

  // The command

  // By session, a goal that waits for its handoff. opencode would send it even if the user cancelled that.
  const goals = new Map();
  async function sendGoal(sessionID) {
    const goal = goals.get(sessionID);
    if (!goal) return;
    goal.sent ??= ctx.session.prompt(goal.prompt).finally(() => goals.delete(sessionID));
    await goal.sent;
  }

  // A hook can refuse a message only with an error, which asks the user to send it again. So a child is left with an
  // empty one in place of what went to its parent, and takes no step until the user writes to it again.
  const leftChildren = new Set();
  await ctx.session.hook("context", async ({ sessionID }) => {
    if (!leftChildren.has(sessionID)) return;
    await ctx.session.interrupt({ sessionID });
    throw new Error("The message went to the parent.");
  });

  async function forward({ sessionID, prompt, metadata, delivery }, parent) {
    const [chosen, had] = await Promise.all([sessionID, parent].map((id) => ctx.session.get({ sessionID: id })));
    if (chosen.agent && chosen.agent !== had.agent) {
      await ctx.session.switchAgent({ sessionID: parent, agent: chosen.agent });
    }
    if (chosen.model) await ctx.session.switchModel({ sessionID: parent, model: chosen.model });
    await ctx.session.prompt({ ...prompt, sessionID: parent, delivery, metadata: { ...metadata, handoffHeld: true } });
  }

  await ctx.session.hook("prompt", async (event) => {
    const { sessionID, prompt, metadata } = event;
    const wasHeld = undos.has(sessionID) || metadata?.handoffHeld;
    if (await sentToParent(sessionID, (parent) => forward(event, parent))) {
      leftChildren.add(sessionID);
      Object.assign(prompt, { text: "", files: undefined, agents: undefined, skills: undefined });
      return;
    }
    leftChildren.delete(sessionID);
    drafts.get(sessionID)?.abort();
    if (metadata?.handoffGoal) return;
    // A notice stays until the user has seen it, and goes on.
    if (!unsentSteps.has(sessionID) && !wasHeld) user.status(sessionID, "");
    // What the user types during a handoff comes after its goal.
    if (goals.has(sessionID)) return sendGoal(sessionID).catch(() => {});
    await checkBudget(sessionID, prompt.text, () => allSent(sessionID)).catch(() => {});
  });

  async function handOff(sessionID, prompt, delivery) {
    await sendGoal(sessionID);
    const focus = prompt.text.trim();
    const goal = { prompt: { ...prompt, sessionID, delivery, metadata: { handoffGoal: true } } };
    if (focus) goals.set(sessionID, goal);
    const { id } = await ctx.session.compact({ sessionID, delivery });
    goal.compaction = id;
    orders.set(id, { focus, typed: true });

    let idle = false;
    ctx.session.wait({ sessionID }).finally(() => (idle = true)).catch(() => {});
    for (let ended = false; !ended; await new Promise((resolve) => setTimeout(resolve, 200))) {
      ended = idle;
      const last = await lastCompaction(sessionID);
      if (last?.id !== id || last.status === "running") continue;
      if (!/abort|interrupt|cancel/i.test(last.error?.type ?? last.status)) break;
      user.endStatus(sessionID);
      if (goals.get(sessionID) === goal && goals.delete(sessionID)) await user.show(sessionID, notSent(focus));
      return;
    }
    if (goals.get(sessionID) === goal) await sendGoal(sessionID);
  }

  const commands = {
    async show(session) {
      const { text } = await tell(runner(folder, 60), { show: { session, edits: lastSent(session) } });
      await user.show(session, text, { kind: "document" });
    },
    async edit(sessionID) {
      await ctx.session.wait({ sessionID });
      const step = (await ctx.session.context({ sessionID })).findLast((message) => message.type === "assistant");
      const model = (await ctx.session.get({ sessionID })).model ?? step?.model;
      if (!model) throw new Error("There is nothing to hand off yet. Do some work first.");
      const draft = (signal) => prepare("draft", sessionID, model, {}, runner(folder, 120, undefined, signal));
      await user.show(sessionID, await drafted(sessionID, draft));
    },
    async undo(session) {
      user.status(session, "Going back to the parent");
      const undo = { session, edits: lastSent(session) };
      const undoing = tell(runner(folder, 300), { undo }).finally(() => user.status(session, ""));
      holdMessages(session, undoing.then(({ copy }) => copy?.session));
      const said = await undoing;
      if (!said.copy) return user.show(session, said.message);
      await ctx.session.interrupt({ sessionID: session });
      const opened = { kind: "session", open: said.copy.session, notice: said.copy.message };
      await user.show(session, `To go on with the parent, run: ${said.command}`, opened);
    },
  };

  async function execute({ sessionID, prompt, delivery }) {
    if (await sentToParent(sessionID, (parent) => execute({ sessionID: parent, prompt, delivery }))) return;
    const command = commands[commandIn(prompt.text)] ?? (() => handOff(sessionID, prompt, delivery));
    // Not awaited, since the client's request would time out.
    command(sessionID).catch((error) => user.show(sessionID, String(error?.message ?? error)));
  }
  await ctx.command.transform((known) => known.add({ ...COMMAND, execute }));
}
