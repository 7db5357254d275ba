"""A scripted reply in each dialect: as one response, and as the events of a stream, the closing ones apart."""

import json


def _halves(text):
    return [text[: len(text) // 2], text[len(text) // 2 :]]


def anthropic(say, request, number, signed):
    blocks = [{"type": "thinking", "thinking": say.thinking, "signature": signed}] * (say.thinking is not None)
    blocks += [{"type": "text", "text": say.text}] * bool(say.text)
    blocks += [
        {"type": "tool_use", "id": f"toolu_{number}_{at}", "name": name, "input": arguments}
        for at, (name, arguments) in enumerate(say.calls)
    ]
    stop = "refusal" if say.refusal else "max_tokens" if say.cut_off else "tool_use" if say.calls else "end_turn"
    stop = stop if say.stop is None else say.stop
    usage = {
        "input_tokens": request.reported - request.cached,
        "cache_read_input_tokens": request.cached,
        "cache_creation_input_tokens": None,
        "output_tokens": request.output,
        **say.usage,
    }
    shell = {
        "id": f"msg_{number}",
        "type": "message",
        "role": "assistant",
        "model": request.body["model"],
        "usage": usage,
    }
    events = [{"type": "message_start", "message": {**shell, "content": [], "stop_reason": None}}]
    for index, block in enumerate(blocks):
        field, kind, key = {
            "thinking": ("thinking", "thinking_delta", "thinking"),
            "text": ("text", "text_delta", "text"),
            "tool_use": ("input", "input_json_delta", "partial_json"),
        }[block["type"]]
        whole = json.dumps(block[field]) if field == "input" else block[field]
        empty = {**block, field: {} if field == "input" else ""} | ({"signature": ""} if field == "thinking" else {})
        deltas = [{"type": kind, key: half} for half in _halves(whole)]
        deltas += [{"type": "signature_delta", "signature": signed}] * (field == "thinking")
        events.append({"type": "content_block_start", "index": index, "content_block": empty})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    closing = [
        {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": usage["output_tokens"]}},
        {"type": "message_stop"},
    ]
    return {**shell, "content": blocks, "stop_reason": stop}, events, closing


def chat(say, request, number, signed):
    calls = [
        {"id": f"call_{number}_{at}", "type": "function", "function": {"name": name, "arguments": _json(arguments)}}
        for at, (name, arguments) in enumerate(say.calls)
    ]
    message = {"role": "assistant", "content": say.text or None} | ({"tool_calls": calls} if calls else {})
    thinking, pieces = _chat_thinking(say, request.body["model"], signed)
    message |= thinking | request.service.adds
    stop = "content_filter" if say.refusal else "length" if say.cut_off else "tool_calls" if calls else "stop"
    stop = stop if say.stop is None else say.stop
    counts = {"prompt_tokens": request.reported, "completion_tokens": request.output}
    counts["total_tokens"] = request.reported + request.output
    usage = {"usage": counts | {"prompt_tokens_details": {"cached_tokens": request.cached}}} if say.counted else {}
    if say.usage:
        usage["usage"] |= say.usage
    shell = {"id": f"chat_{number}", "created": 1, "model": request.body["model"], "object": "chat.completion.chunk"}
    deltas = [{"role": "assistant", **request.service.adds}, *pieces]
    deltas += [{"content": half} for half in _halves(say.text) if half]
    for index, call in enumerate(calls):
        first, second = _halves(call["function"]["arguments"])
        deltas.append({"tool_calls": [{**call, "index": index, "function": {**call["function"], "arguments": first}}]})
        deltas.append({"tool_calls": [{"index": index, "function": {"arguments": second}}]})
    events = [{**shell, "choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas]
    closing = [{**shell, "choices": [{"index": 0, "delta": {}, "finish_reason": stop}]}]
    if usage and (request.body.get("stream_options") or {}).get("include_usage"):
        closing.append({**shell, "choices": [], **usage})
    choice = {"index": 0, "message": message, "finish_reason": stop}
    return {**shell, "object": "chat.completion", "choices": [choice], **usage}, events, closing


def _chat_thinking(say, model, signed):
    """The fields of the whole message, and the deltas that stream the thinking. Each service has its own."""
    if say.thinking is None:
        return {}, []
    halves = _halves(say.thinking)
    if "claude" in model:  # as OpenRouter has it
        shell = {"type": "reasoning.text", "format": "anthropic-claude-v1", "index": 0}
        pieces = [*({**shell, "text": half} for half in halves), {**shell, "signature": signed}]
        whole = {**shell, "text": say.thinking, "signature": signed}
        return {"reasoning_details": [whole]}, [{"reasoning_details": [piece]} for piece in pieces]
    if "magistral" in model:
        blocks = [{"type": "thinking", "thinking": [{"type": "text", "text": t}]} for t in (say.thinking, *halves)]
        text = [{"type": "text", "text": say.text}] * bool(say.text)
        return {"content": [blocks[0], *text]}, [{"content": [block]} for block in blocks[1:]]
    return {"reasoning_content": say.thinking}, [{"reasoning_content": half} for half in halves if half]


def responses(say, request, number, signed):
    reasoning = {"type": "reasoning", "id": f"rs_{number}", "encrypted_content": signed}
    text = [{"type": "output_text", "text": say.text, "annotations": []}]
    items = [reasoning | {"summary": [{"type": "summary_text", "text": say.thinking}]}] * (say.thinking is not None)
    message = {"type": "message", "id": f"msg_{number}", "role": "assistant", "status": "completed", "content": text}
    items += [message] * bool(say.text)
    items += [
        {"type": "function_call", "id": f"fc_{number}_{at}", "call_id": f"call_{number}_{at}", "name": name}
        | {"arguments": _json(arguments)}
        for at, (name, arguments) in enumerate(say.calls)
    ]
    for item in (each for each in items if each.get("name") == "exec"):  # Codex's takes JavaScript, not JSON
        item |= {"type": "custom_tool_call", "input": item.pop("arguments")}
    for item in (each for each in items if "." in each.get("name", "")):
        item["namespace"], _, item["name"] = item["name"].partition(".")
    reason = "content_filter" if say.refusal else "max_output_tokens" if say.cut_off else say.stop
    usage = {"input_tokens": request.reported, "output_tokens": request.output}
    usage |= {"total_tokens": request.reported + request.output, "output_tokens_details": {"reasoning_tokens": 0}}
    response = {
        "id": f"resp_{number}",
        "object": "response",
        "created_at": 1,
        "model": request.body["model"],
        "status": "incomplete" if reason else "completed",
        "incomplete_details": reason and {"reason": reason},
        "output": items,
        "usage": usage | {"input_tokens_details": {"cached_tokens": request.cached, "cache_write_tokens": 0}},
    }
    events = [{"type": "response.created", "response": {**response, "status": "in_progress", "output": []}}]
    for index, item in enumerate(items):
        place = {"output_index": index, "item_id": item["id"], "content_index": 0}
        events.append({"type": "response.output_item.added", "output_index": index, "item": item})
        if item is message:
            events += [{"type": "response.output_text.delta", **place, "delta": half} for half in _halves(say.text)]
        events.append({"type": "response.output_item.done", "output_index": index, "item": item})
    return response, events, [{"type": f"response.{response['status']}", "response": response}]


def _json(arguments):
    """A string stands for arguments that the model spelled itself, perhaps wrongly."""
    return arguments if isinstance(arguments, str) else json.dumps(arguments)
