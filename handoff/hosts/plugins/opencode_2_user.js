// What version 2 shows the user. A server has no screen, so the plugin in the terminal does it if one is open.

const SECONDS_TO_BE_SEEN = 3;

async function openChannel(ctx) {
  const unseen = new Map();
  const channel = await ctx.rpc.register(CHANNEL, {
    async seen({ id }) {
      unseen.get(id)?.(true);
      return true;
    },
  });
  const send = (shown) => channel.events.emit("shown", shown).catch(() => {});

  // Tells whether a terminal has shown it.
  async function inTerminal(shown) {
    const id = crypto.randomUUID();
    return new Promise((resolve) => {
      unseen.set(id, resolve);
      setTimeout(resolve, SECONDS_TO_BE_SEEN * 1000, false);
      send({ ...shown, id });
    }).finally(() => unseen.delete(id));
  }

  // Any other client shows a message with only a description, which isn't sent to the model. It still causes a step,
  // so it waits until another step is due anyway, or the session is idle.
  const waiting = new Map();
  async function addToSession({ sessionID }) {
    const description = waiting.get(sessionID);
    if (!waiting.delete(sessionID)) return;
    await ctx.session.synthetic({ sessionID, text: "", description, resume: false }).catch(() => {});
  }
  await ctx.tool.hook("execute.before", addToSession);

  return {
    // An empty `text` takes the last one away.
    status: (sessionID, text) => void send({ kind: "status", sessionID, text }),
    // Leaves a notice that has taken its place.
    endStatus: (sessionID) => void send({ kind: "ended", sessionID }),
    // Gives the summary for an opening. A terminal would show it whole, so ours shows `message` for this block.
    async fold(sessionID, { opening, message }) {
      const [tag] = opening.split("\n", 1);
      await send({ kind: "handoff", sessionID, tag, text: message });
      const longest = (opening.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
      const fence = "`".repeat(longest + 1);
      return `${fence}handoff\n${opening}\n${fence}`;
    },
    // `kind` is "notice", "document", or "session" with the id of one to `open`. Other clients get `text` alone.
    async show(sessionID, text, more = { kind: "notice" }) {
      if (await inTerminal({ sessionID, text, ...more })) return;
      waiting.set(sessionID, text);
      await ctx.session.wait({ sessionID }).then(() => addToSession({ sessionID }), () => {});
    },
  };
}
