// Gives the texts of a request of opencode 1, by the id of each call and of each part that the user typed.
function sentBy1(request) {
  const sent = {};
  for (const { info, parts } of request?.messages ?? []) {
    for (const part of parts) {
      const text = part.type === "tool" ? (part.state.error ?? part.state.output) : info.role === "user" && part.text;
      if (typeof text === "string") sent[part.callID ?? part.id] = [{ type: "text", text }];
    }
  }
  return sent;
}
