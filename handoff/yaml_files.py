"""YAML that can't exhaust the stack or the memory."""

import yaml

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def check_shape(text: str, most_nesting: int, most_copied: int) -> None:
    """Raises `MarkedYAMLError` past either limit. `most_copied` bounds the nodes that the aliases stand for."""
    sizes: dict[str, int] = {}
    unclosed: list[tuple[str | None, int]] = []
    count = copied = 0
    for event in yaml.parse(text, Loader):
        problem = None
        if isinstance(event, yaml.AliasEvent):
            size = sizes.get(event.anchor or "", most_copied + 1)  # one that is still open contains itself
            count, copied = count + size, copied + size
            problem = f"its aliases stand for more than {most_copied:,} values" if copied > most_copied else None
        elif isinstance(event, yaml.ScalarEvent):
            count += 1
            sizes[event.anchor or ""] = 1 + len(event.value) // 100
        elif isinstance(event, yaml.CollectionStartEvent):
            sizes.pop(event.anchor or "", None)
            unclosed.append((event.anchor, count))
            count += 1
            problem = f"it is nested more than {most_nesting} deep" if len(unclosed) > most_nesting else None
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = unclosed.pop()
            sizes[anchor or ""] = count - start
        if problem:
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
