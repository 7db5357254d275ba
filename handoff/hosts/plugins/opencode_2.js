// Version 2: the opening takes the place of the summary.

// Gives the texts of a request, by the id of each call and of each message of the user's.
function sentBy2(request) {
  const sent = {};
  for (const { id, role, content } of request?.messages ?? []) {
    if (role === "user" && id) sent[id] = content.filter((part) => part.type === "text");
    for (const { id, result } of content.filter((part) => part.type === "tool-result")) {
      const whole = typeof result.value === "string" ? result.value : JSON.stringify(result.value);
      const parts = result.type === "content" ? result.value : [{ type: "text", text: whole }];
      sent[id] = parts.filter((part) => part.type === "text");
    }
  }
  return sent;
}

// Runs the other plugins' hooks on the whole session, and stops before anything is sent. A new hook runs last.
async function wouldSend(ctx, sessionID) {
  let request;
  const registered = await ctx.session.hook("generate", (event) => {
    if (event.sessionID !== sessionID) return;
    request = event;
    throw new Error("This request is only looked at.");
  });
  try {
    await ctx.session.generate({ sessionID, prompt: "-" });
  } catch (error) {
    if (!request) throw error;
  } finally {
    await registered.dispose();
  }
  return request;
}

// Puts in what the last request had for each message of the user's and each result. A plugin may hook only that.
function asLastSent(messages, request) {
  const before = request?.messages ?? [];
  const users = new Map(before.filter(({ id, role }) => id && role === "user").map((message) => [message.id, message]));
  const parts = before.flatMap((message) => message.content);
  const results = new Map(parts.filter((part) => part.type === "tool-result").map((part) => [part.id, part]));
  return messages.map((message) => {
    if (message.role !== "tool") return users.get(message.id) ?? message;
    return { ...message, content: message.content.map((part) => results.get(part.id) ?? part) };
  });
}

async function version2(ctx) {
  const folder = ctx.location.directory;
  await ctx.tool.transform((tools) =>
    tools.add({
      name: "recall",
      description: RECALL.description,
      input: RECALL.parameters,
      options: { codemode: false },
      execute: async (input, { sessionID }) => ({
        content: await recall(folder, sessionID, input, sentBy2(lastRequests.get(sessionID))),
      }),
    }),
  );
  if (SIDE_REQUEST) return;
  await ctx.session.hook("context", (event) => void lastRequests.set(event.sessionID, event));

  const lastCompaction = async (sessionID) =>
    (await ctx.session.context({ sessionID })).findLast((each) => each.type === "compaction");

  // Not at once, since a message that is waiting is sent even if the user cancels the compaction.
  async function sendOnceCompacted(before, prompt) {
    let idle = false;
    ctx.session.wait({ sessionID: prompt.sessionID }).finally(() => (idle = true)).catch(() => {});
    for (let ended = false; !ended; await new Promise((resolve) => setTimeout(resolve, 200))) {
      ended = idle;
      const last = await lastCompaction(prompt.sessionID);
      if (!last || last.id === before || last.status === "running") continue;
      if (/abort|interrupt|cancel/i.test(JSON.stringify(last.error ?? last.status))) return;
      break;
    }
    await ctx.session.prompt(prompt);
  }

  const goals = new Map();
  await ctx.command.transform((commands) =>
    commands.add({
      ...COMMAND,
      async execute({ sessionID, prompt, delivery }) {
        goals.set(sessionID, prompt.text.trim());
        const before = (await lastCompaction(sessionID))?.id;
        await ctx.session.compact({ sessionID, delivery });
        if (prompt.text.trim()) sendOnceCompacted(before, { ...prompt, sessionID, delivery }).catch(() => {});
      },
    }),
  );

  // A message with only a description is shown to the user, and not sent to the model. It still causes a step,
  // so it waits until another step is due anyway, or the session is idle.
  const notices = new Map();
  async function notify({ sessionID }) {
    const description = notices.get(sessionID);
    if (!notices.delete(sessionID)) return;
    await ctx.session.synthetic({ sessionID, text: "", description, resume: false }).catch(() => {});
  }
  await ctx.tool.hook("execute.before", notify);

  await ctx.session.hook("model.request", async ({ sessionID }) => {
    if (!lastRequests.has(sessionID)) return;
    try {
      const stored = await ctx.session.context({ sessionID });
      const sent = sentBy2(lastRequests.get(sessionID));
      // opencode itself rewords a summary and the like, and sends it in the user's role.
      for (const { id, type } of stored) if (type !== "user") delete sent[id];
      await recordEdits(sessionID, sent, stored);
    } catch (error) {
      notices.set(sessionID, unrecorded(error));
    }
  });

  // The results of the last step were never sent. They aren't in the cache, and may not fit in the window.
  const unsent = new Map();
  const handingOff = new Set();
  await ctx.session.hook("generate", (event) => {
    if (!handingOff.has(event.sessionID)) return;
    event.messages = asLastSent(event.messages, lastRequests.get(event.sessionID));
    const id = unsent.get(event.sessionID);
    const at = id ? event.messages.findIndex((each) => each.id === id) : -1;
    if (at >= 0) event.messages = event.messages.filter((each, i) => i < at || (i > at && each.role !== "tool"));
  });

  await ctx.session.hook("compaction", async (event) => {
    const { sessionID, model } = event;
    const focus = goals.get(sessionID) || null;
    goals.delete(sessionID);
    try {
      if (event.result || (await ctx.session.get({ sessionID })).parentID) return;
      const known = (await ctx.model.list()).data;
      const limit = known.find((each) => each.providerID === model.providerID && each.id === model.id)?.limit;
      const running = await lastCompaction(sessionID);
      const edits = { ...sentBy2(await wouldSend(ctx, sessionID)), ...sentBy2(lastRequests.get(sessionID)) };
      handingOff.add(sessionID);
      const last = event.messages.findLastIndex((each) => each.role === "assistant");
      if (event.messages[last + 1]?.role === "tool") unsent.set(sessionID, event.messages[last].id);
      const request = {
        session: sessionID,
        transcript: null,
        model: `${model.providerID}/${model.id}`,
        window: limit?.input || limit?.context || null,
        automatic: running?.reason !== "manual",
        focus,
        behind: unsent.has(sessionID),
        edits,
      };
      // Neither call runs a tool, or adds to the session.
      const ask = async ({ to, system, prompt }) => {
        const reply = await (to === "parent"
          ? ctx.session.generate({ sessionID, prompt })
          : ctx.experimental.generate.text({ model, prompt: [system, prompt].filter(Boolean).join("\n\n") }));
        return { text: reply.text };
      };
      const { opening } = await converse(runner(folder, 120), { compact: request }, ask);
      lastRequests.delete(sessionID);
      // With no `keepID`, opencode adds no copy of the last messages. The opening has its own.
      event.result = { summary: opening, metadata: { keepID: null } };
    } catch (error) {
      notices.set(sessionID, failure(error));
      ctx.session.wait({ sessionID }).then(() => notify(event), () => {});
    } finally {
      unsent.delete(sessionID);
      handingOff.delete(sessionID);
    }
  });
}
