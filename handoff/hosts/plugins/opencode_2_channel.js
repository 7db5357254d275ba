// How version 2's plugin in the server speaks to the one in the terminal, which answers an `id` with `seen`.
const CHANNEL = {
  id: "handoff",
  methods: { seen: { input: { type: "object", additionalProperties: true }, output: { type: "boolean" } } },
  events: { shown: { schema: { type: "object", additionalProperties: true } } },
};
