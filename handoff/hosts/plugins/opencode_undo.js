// An undo takes seconds, and the child stays on the screen until it ends. What the user sends then is for the parent.

// A client may send a message only once the one before has its reply, and it takes a moment to leave the child.
const SECONDS_TO_ARRIVE = 2;

// By child, a promise of the parent's session, or of null if there is none to open. It waits for earlier messages.
const undos = new Map();

function holdMessages(child, findingParent) {
  const held = findingParent.catch(() => null);
  undos.set(child, held);
  const release = () => undos.get(child) === held && undos.delete(child);
  held.then(() => setTimeout(release, SECONDS_TO_ARRIVE * 1000));
}

// Waits for an undo of this session, and calls `send` with the parent's. Tells whether it did.
async function sentToParent(child, send) {
  const held = undos.get(child);
  if (!held) return false;
  const sending = held.then(async (parent) => {
    if (parent) await send(parent);
    return Boolean(parent);
  });
  holdMessages(child, Promise.allSettled([sending]).then(() => held));
  return sending;
}
