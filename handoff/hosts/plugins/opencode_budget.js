// When a session has passed handoff's budget. opencode's own threshold stays in force beside it.

// By session and then by model, until the next compaction.
const thresholds = new Map();

// Gives the threshold if the session is to hand off at `tokens`, or else null. Without `handoff`, it never is.
async function passedThreshold(folder, { session, model, window, tokens }, findEdits, tellUser) {
  if (!thresholds.has(session)) thresholds.set(session, new Map());
  const byModel = thresholds.get(session);
  try {
    if (!byModel.has(model)) {
      byModel.set(model, (await tell(runner(folder, 20), { budget: { model, window } })).threshold);
    }
    if (tokens <= byModel.get(model)) return null;
    const edits = await findEdits();
    const { later, message } = await tell(runner(folder, 60), { due: { session, model, window, tokens, edits } });
    if (!later) return byModel.get(model);
    byModel.set(model, later);
    if (message) tellUser(message);
  } catch (error) {
    byModel.set(model, Infinity);
    tellUser(`handoff failed, so opencode will compact when it usually does. ${error?.message ?? error}`);
  }
  return null;
}

function postpone(session, model, tokens) {
  thresholds.set(session, new Map([[model, tokens]]));
}

// The size of a step's request and reply, as the provider has counted it.
function counted({ tokens }) {
  if (!tokens) return 0;
  const input = tokens.input + tokens.cache.read + tokens.cache.write;
  return input && input + tokens.output + tokens.reasoning;
}

// The size of what hasn't been counted yet. These fields hold a picture's bytes, or what no model is sent.
function estimated(value) {
  const leftOut = ["data", "uri", "url", "metadata", "native"];
  return Math.ceil(JSON.stringify(value, (key, field) => (leftOut.includes(key) ? undefined : field)).length / 4);
}
