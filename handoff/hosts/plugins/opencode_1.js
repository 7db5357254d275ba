// Version 1: its compaction can't be replaced, so the opening is added to the end of its summary.

async function version1({ client, directory }) {
  const tools = {
    tool: {
      recall: {
        description: RECALL.description,
        args: RECALL.parameters.properties,
        execute: (input, { sessionID }) => recall(directory, sessionID, input, sentBy1(lastRequests.get(sessionID))),
      },
    },
    // `args` alone would make each of them required.
    "tool.definition": async ({ toolID }, definition) => {
      if (toolID === "recall") definition.jsonSchema = RECALL.parameters;
    },
  };
  if (SIDE_REQUEST) return tools;

  const [goals, openings, windows] = [new Map(), new Map(), new Map()];
  const show = (message, variant) => client.tui.showToast({ body: { message, variant, duration: 15_000 } });

  return {
    ...tools,
    config: async (config) => {
      // A place that no goal reaches. Without one, opencode would run the commands that a goal quotes.
      config.command = { [COMMAND.name]: { description: COMMAND.description, template: "$99999" }, ...config.command };
    },
    "command.execute.before": async ({ command, sessionID, arguments: goal }, { parts }) => {
      if (command !== COMMAND.name) return;
      goals.set(sessionID, { text: goal.trim() });
      parts.splice(0, parts.length, { type: "compaction", auto: false });
    },
    "experimental.chat.messages.transform": async (_, request) => {
      lastRequests.set(request.messages[0]?.info.sessionID, request);
    },
    "chat.params": async ({ sessionID, model }) => {
      windows.set(`${model.providerID}/${model.id}`, model.limit.input || model.limit.context);
      await client.session
        .messages({ path: { id: sessionID } })
        .then(({ data }) => recordEdits(sessionID, sentBy1(lastRequests.get(sessionID)), data))
        .catch((error) => show(unrecorded(error), "warning"));
    },
    "experimental.session.compacting": async ({ sessionID }) => {
      const path = { id: sessionID };
      openings.delete(sessionID);
      try {
        if ((await client.session.get({ path })).data.parentID) return;
        const { data } = await client.session.messages({ path, query: { limit: 20 } });
        const { info, parts } = data.findLast((each) => each.parts.some((part) => part.type === "compaction"));
        const model = `${info.model.providerID}/${info.model.modelID}`;
        const goal = goals.get(sessionID);
        if (goal) goal.to = { agent: info.agent, model: info.model, variant: info.model.variant };
        const request = {
          session: sessionID,
          transcript: null,
          model,
          window: windows.get(model) || null,
          automatic: parts.some((part) => part.auto),
          focus: goal?.text || null,
          behind: data.at(-2)?.info.finish === "tool-calls",
          direct: true,
          edits: sentBy1(lastRequests.get(sessionID)),
        };
        openings.set(sessionID, await tell(runner(directory, 900), { compact: request }));
      } catch (error) {
        await show(failure(error), "warning");
      }
    },
    "experimental.text.complete": async ({ sessionID, messageID }, part) => {
      const said = openings.get(sessionID);
      if (!said || !(await client.session.message({ path: { id: sessionID, messageID } })).data?.info.summary) return;
      openings.delete(sessionID);
      part.text += `\n\n${said.opening}`;
      await show(said.message, "info");
    },
    event: async ({ event: { type, properties } }) => {
      const goal = goals.get(properties?.sessionID);
      if (goal && type === "session.compacted") goal.due = Boolean(goal.text);
      if (!goal || type !== "session.idle") return;
      goals.delete(properties.sessionID);
      if (!goal.due) return; // it has no text, or the user stopped the compaction
      const body = { ...goal.to, parts: [{ type: "text", text: goal.text }] };
      await client.session.promptAsync({ path: { id: properties.sessionID }, body });
    },
  };
}
