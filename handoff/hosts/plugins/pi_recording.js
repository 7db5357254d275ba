// Writes into the session how pi's requests differ from it. Only this pi can tell: another may lack its extensions, or
// what they remember. An entry with no edits says that the messages before it have been through the hooks.
const EDITS = "handoff-edits";
const HOOKS = ["context", "context_with_system", "before_provider_request"];

function recordsIn({ sessionManager }) {
  return sessionManager.getEntries().filter((entry) => entry.customType === EDITS).map((entry) => entry.data);
}

// Writes nothing into a session whose requests nothing changes.
function record(session, edits) {
  const records = recordsIn(session);
  const known = Object.assign({}, ...records);
  const fresh = Object.entries(edits).filter(([id, edit]) => JSON.stringify(edit) !== JSON.stringify(known[id]));
  if (fresh.length || records.length || HOOKS.some((name) => session.extensionRunner.hasHandlers(name))) {
    session.sessionManager.appendCustomEntry(EDITS, Object.fromEntries(fresh));
  }
}

// Gives the ids of the entries that no request has held yet.
function unsentIn(branch) {
  const isReply = ({ message }) => message?.role === "assistant" && !message.errorMessage;
  const last = branch.findLastIndex((entry) => entry.customType === EDITS || isReply(entry));
  return new Set(branch.slice(last + 1).map((entry) => entry.id));
}

// Records what the hooks would make of the session now. What is recorded stays, since its extension may be gone.
async function recordUnsent(context, signal) {
  record(sessionOf(context), Object.assign(await editsOf(context, signal), ...recordsIn(context)));
}

function recordRequest(session, filters) {
  const branch = session.sessionManager.getBranch();
  const unsent = unsentIn(branch);
  const edits = {};
  for (const row of rowsOf(branch)) {
    const { edit, lost } = editOf(row, filters);
    // What was sent before and is missing now has only left a sliding window.
    if (edit !== undefined && (!lost || unsent.has(row.id))) edits[row.id] = edit;
  }
  record(session, edits);
}

// Watches around all the other extensions' hooks, so that the order in which they load doesn't matter.
function recordRequests(pi, context) {
  const session = sessionOf(context);
  const { agent } = session;
  const { transformContext, onPayload } = agent;
  let ended = false;
  let waiting; // the filter of a request that has yet to pass the hooks on its payload

  agent.transformContext = async (history, signal) => {
    const messages = await transformContext(history, signal);
    waiting = undefined;
    if (ended || ownHistories.has(history)) return messages;
    const filter = filterOf(byOrigin(convertToLlm(history)), byOrigin(await agent.convertToLlm(messages)));
    if (session.extensionRunner.hasHandlers("before_provider_request")) waiting = filter;
    else recordRequest(session, [filter]);
    return messages;
  };

  agent.onPayload = async (payload, model) => {
    const filter = waiting;
    waiting = undefined;
    if (!filter) return onPayload(payload, model);
    const before = plain(payload);
    const sent = await onPayload(payload, model);
    recordRequest(session, [filter, filterOf(before, plain(sent ?? payload))]);
    return sent;
  };

  pi.on("session_shutdown", async (_, context) => {
    ended = true;
    const branch = context.sessionManager.getBranch();
    const unsent = unsentIn(branch);
    if (rowsOf(branch).some((row) => unsent.has(row.id) && row.content.length)) await recordUnsent(context);
  });
}
