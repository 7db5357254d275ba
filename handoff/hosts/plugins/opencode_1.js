// Version 1: its compaction can't be replaced, so the opening is added to the end of its summary.

// The clients that one of our copies already serves. With one for the user and one in the project, both are loaded.
const served = (globalThis[Symbol.for("handoff.served")] ??= new WeakSet());

async function version1({ client, directory }) {
  if (served.has(client)) return {};
  served.add(client);
  const lastSent = (sessionID) => sentBy1(lastRequests.get(sessionID));
  const sessionOf = async (id) => (await client.session.get({ path: { id } })).data;
  const tool = ({ description, parameters }, answer) => ({
    description,
    args: parameters.properties,
    async execute(input, { sessionID }) {
      const main = await mainSession(sessionID, sessionOf);
      return answer(directory, main, input, lastSent(main));
    },
  });
  const tools = {
    tool: { recall: tool(RECALL, recall), ask_parent: tool(ASK_PARENT, askParent) },
    // `args` alone would make each of them required.
    "tool.definition": async ({ toolID }, definition) => {
      if (toolID === "recall") definition.jsonSchema = RECALL.parameters;
    },
  };
  if (SIDE_REQUEST) return tools;

  const toast = (message, variant, duration = 15_000) => client.tui.showToast({ body: { message, variant, duration } });
  const showStatus = (status) => void toast(status, "info", 300_000).catch(() => {});
  const messagesOf = async (id) => (await client.session.messages({ path: { id } })).data;
  const isSubagent = async (id) => Boolean((await sessionOf(id)).parentID);
  const compacting = new Set();
  let isOurCommand = true;
  const limits = new LoweredLimits();
  const [goals, openings, windows] = [new Map(), new Map(), new Map()];

  // By session, the threshold that its running step may pass. opencode itself checks that, on the step's own count.
  const due = new Map();
  async function checkBudget(sessionID, model, messages) {
    due.delete(sessionID);
    const at = messages.findLastIndex(({ info }) => info.role === "assistant" && counted(info));
    if (at < 0 || messages[at].info.summary || (await isSubagent(sessionID))) return;
    const results = messages[at].parts.map((part) => part.state?.output);
    // A guess that is too high does no harm, and one that is too low would cost a step.
    const tokens = counted(messages[at].info) + 2 * estimated([results, messages.slice(at + 1)]);
    const name = `${model.providerID}/${model.id}`;
    const size = { session: sessionID, model: name, window: windows.get(name), tokens };
    const warn = (message) => void toast(message, "warning").catch(() => {});
    const threshold = await passedThreshold(directory, size, () => lastSent(sessionID), warn);
    if (threshold) due.set(sessionID, { model, threshold });
  }

  // Makes a handoff or a draft, as `kind` says, with the model of this message of the user's.
  function prepare(kind, session, { model: { providerID, modelID } }, order) {
    const model = `${providerID}/${modelID}`;
    const request = { session, model, window: windows.get(model), ...order, edits: lastSent(session) };
    showStatus("Handing off");
    const message = { [kind]: { ...request, direct: true, prints_status: true, added: true } };
    return tell(runner(directory, 900, showStatus), message);
  }

  async function handOff(sessionID, message, messages) {
    openings.delete(sessionID);
    thresholds.delete(sessionID);
    if (await isSubagent(sessionID)) return;
    const at = messages.findLastIndex(({ parts }) => parts.some((part) => part.type === "compaction"));
    const said = await prepare("compact", sessionID, message, {
      automatic: messages[at].parts.some((part) => part.auto),
      focus: goals.get(sessionID)?.text,
      behind: messages[at - 1]?.info.finish === "tool-calls",
    });
    if (said.later) throw new Error(said.message);
    openings.set(sessionID, said);
    showStatus("Handing off: opencode writes its own summary");
  }

  async function sendGoal(sessionID, noReply) {
    const goal = goals.get(sessionID);
    goals.delete(sessionID);
    const body = { ...goal.to, noReply, parts: [{ type: "text", text: goal.text }, ...goal.files] };
    await client.session[noReply ? "prompt" : "promptAsync"]({ path: { id: sessionID }, body });
  }

  // A message that is `ignored` is shown, and sent to no model. While the agent works, it would still cause a step.
  async function addToSession(sessionID, text) {
    if (sessionID in (await client.session.status()).data) return toast(text, "info");
    const last = (await messagesOf(sessionID)).findLast(({ info }) => info.role === "user");
    const body = { ...settingsOf(last?.info), noReply: true, parts: [{ type: "text", text, ignored: true }] };
    await client.session.prompt({ path: { id: sessionID }, body });
  }

  // Only an error keeps a message from the child. The terminal then says that it failed, until the next toast.
  async function divertToParent(sessionID, send) {
    if (!(await sentToParent(sessionID, send))) return;
    const said = "The parent is back, and has your message. Files were not changed.";
    setTimeout(() => toast(said, "info").catch(() => {}), 500);
    throw new Error(said);
  }

  const commands = {
    async show(session) {
      const { text } = await tell(runner(directory, 60), { show: { session, edits: lastSent(session) } });
      await addToSession(session, text);
    },
    async edit(session) {
      const last = (await messagesOf(session)).findLast(({ info }) => info.role === "user");
      if (!last) throw new Error("There is nothing to hand off yet. Do some work first.");
      if (session in (await client.session.status()).data) throw new Error("Stop the agent first, or wait for it.");
      const message = await drafted(session, () => prepare("draft", session, last.info, {}));
      await toast(message, "info", 2_000);
      await addToSession(session, message);
    },
    async undo(session) {
      showStatus("Going back to the parent");
      const undoing = tell(runner(directory, 300), { undo: { session, edits: lastSent(session) } });
      holdMessages(session, undoing.then(({ copy }) => copy?.session));
      const said = await undoing;
      if (said.copy) {
        await client.session.abort({ path: { id: session } });
        await client.tui.publish({ body: { type: "tui.session.select", properties: { sessionID: said.copy.session } } });
        await addToSession(session, `To go on with the parent, run: ${said.command}`);
      } else {
        await addToSession(session, said.message);
      }
      await toast((said.copy ?? said).message, "info");
    },
  };

  return {
    ...tools,
    config: async (config) => {
      limits.reserved = config.compaction?.reserved;
      // A place that no goal reaches. Without one, opencode would run the commands that a goal quotes.
      const template = "$99999";
      config.command = { [COMMAND.name]: { description: COMMAND.description, template }, ...config.command };
      isOurCommand = config.command[COMMAND.name].template === template; // the user may have one with this name
    },
    "command.execute.before": async ({ command, sessionID, arguments: typed }, { parts }) => {
      if (command !== COMMAND.name || !isOurCommand) return;
      const files = parts.filter(({ type }) => type === "file");
      await divertToParent(sessionID, (id) => {
        client.session.command({ path: { id }, body: { command, arguments: typed, parts: files } }).catch(() => {});
      });
      if (commandIn(typed)) {
        commands[commandIn(typed)](sessionID).catch((error) => toast(String(error?.message ?? error), "warning"));
        throw new Error("handoff answers this itself."); // nothing else keeps a command from starting a turn
      }
      if (typed.trim()) goals.set(sessionID, { text: typed.trim(), files });
      parts.splice(0, parts.length, { type: "compaction", auto: false });
    },
    "chat.message": async ({ sessionID }, { message, parts }) => {
      if (!parts.every((part) => part.ignored)) {
        drafts.get(sessionID)?.abort();
        const body = { ...settingsOf(message), system: message.system, parts: asTyped(parts) };
        await divertToParent(sessionID, (id) => client.session.promptAsync({ path: { id }, body, throwOnError: true }));
      }
      const goal = goals.get(sessionID);
      if (!goal) return;
      if (parts.some((part) => part.type === "compaction")) return void (goal.to = settingsOf(message));
      // What the user types during a handoff comes after its goal. Messages are in the order of their times.
      await sendGoal(sessionID, true);
      message.time.created = Date.now() + 1;
    },
    "experimental.chat.messages.transform": async (_, request) => {
      const sessionID = request.messages[0]?.info.sessionID;
      // A compaction passes only the older messages here, and those are in the last request already.
      if (!compacting.delete(sessionID) || !lastRequests.has(sessionID)) lastRequests.set(sessionID, request);
    },
    "experimental.session.compacting": async ({ sessionID }) => {
      limits.restore();
      compacting.add(sessionID);
    },
    "chat.params": async ({ sessionID, agent, model, message }) => {
      if (agent === "title") return;
      limits.restore();
      windows.set(`${model.providerID}/${model.id}`, model.limit.input || model.limit.context || null);
      const messages = await messagesOf(sessionID);
      await recordEdits(sessionID, lastSent(sessionID), messages).catch((error) => toast(unrecorded(error), "warning"));
      // By now the summary has its message, so whatever the user types is stored after that.
      if (agent === "compaction") {
        compacting.delete(sessionID);
        if (openings.has(sessionID)) return; // a retry
        return handOff(sessionID, message, messages).catch((error) => toast(failure(error), "warning"));
      }
      openings.delete(sessionID);
      await checkBudget(sessionID, model, messages);
      limits.lower(due.get(sessionID));
    },
    // A subagent that ran in this step has put the limit back.
    "tool.execute.after": async ({ sessionID }) => limits.lower(due.get(sessionID)),
    "experimental.text.complete": async ({ sessionID, messageID }, part) => {
      const said = openings.get(sessionID);
      if (!said || !(await client.session.message({ path: { id: sessionID, messageID } })).data?.info.summary) return;
      openings.delete(sessionID);
      part.text += `\n\n${said.opening}`;
      await toast(said.message, "info");
    },
    // Without us, a turn that had ended would have stayed so.
    "experimental.compaction.autocontinue": async ({ sessionID }, next) => {
      if (!due.delete(sessionID)) return;
      const messages = await messagesOf(sessionID);
      const at = messages.findLastIndex(({ parts }) => parts.some((part) => part.type === "compaction"));
      if (messages[at - 1].info.finish === "stop") next.enabled = false;
    },
    event: async ({ event: { type, properties } }) => {
      const sessionID = properties?.sessionID;
      const goal = goals.get(sessionID);
      if (goal && type === "session.compacted") goal.due = true;
      if (type !== "session.idle") return;
      openings.delete(sessionID);
      if (goal?.due) await sendGoal(sessionID, false);
      else if (goals.delete(sessionID)) await toast(notSent(goal.text), "warning"); // the user stopped the compaction
    },
  };
}

// What chooses the agent and the model of a message like this one.
function settingsOf(message) {
  return message && { agent: message.agent, model: message.model, variant: message.model.variant };
}

// Gives a message's parts as a client sent them. opencode has added ids, and texts that it will add again.
function asTyped(parts) {
  const typed = parts.filter((part) => !part.synthetic || part.metadata);
  return typed.map(({ id, messageID, sessionID, ...part }) => part);
}

// Version 1 can't be told to compact after a step. It does so when the step's count reaches the model's `limit.input`,
// less a reserve. All sessions share a model, so that limit is lowered only until the next request of any.
class LoweredLimits {
  reserved;
  #before = new Map();

  lower(due) {
    this.restore();
    if (!due) return;
    const { limit } = due.model;
    const output = Math.min(limit.output || Infinity, 32_000);
    const reserved = this.reserved ?? Math.min(20_000, output);
    const own = limit.input ? limit.input - reserved : limit.context - output;
    if (due.threshold >= own) return;
    this.#before.set(limit, limit.input);
    limit.input = due.threshold + reserved;
  }

  restore() {
    for (const [limit, input] of this.#before) limit.input = input;
    this.#before.clear();
  }
}
