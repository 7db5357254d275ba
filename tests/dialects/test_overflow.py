import pytest

from handoff.dialects.overflow import Overflow, read_overflow


@pytest.mark.parametrize(
    ("status", "message", "window"),
    [
        (400, "prompt is too long: 5100 tokens > 5000 maximum", 5000),
        (400, "input length and `max_tokens` exceed context limit: 900 + 4200 > 5000", 5000),
        (400, "This model's maximum context length is 5000 tokens.", 5000),
        (400, "This model's maximum prompt length is 5000 but the request has more.", 5000),
        (400, "The input token count (5100) exceeds the maximum number of tokens allowed (5000).", 5000),
        (400, "Prompt contains 5100 tokens, too large for model with 5000 maximum context length", 5000),
        (400, "`inputs` tokens + `max_new_tokens` must be <= 5000.", 5000),
        (400, "The input (5100 tokens) is longer than the model's context length (5000 tokens).", 5000),
        (400, "Your request exceeded model token limit: 5000", 5000),
        (400, "Range of input length should be [1, 5000]", 5000),
        (400, "the model is loaded with context length of only 5000 tokens. Use a larger context length", 5000),
        (500, {"type": "exceed_context_size_error", "n_prompt_tokens": 5100, "n_ctx": 5000}, 5000),
        (400, "prompt token count of 5100 exceeds the limit of 5000", 5000),
        (400, "Input length 5100 exceeds the maximum allowed input length of 5,000 tokens.", 5000),
        (400, "Prompt has 5,100 tokens, but the configured context size is 5,000 tokens", 5000),
        (400, "Input length (5100) exceeds model's maximum context length (5000).", 5000),
        (400, "The number of tokens to keep from the initial prompt is greater than the context length", None),
        (400, "Prompt exceeds max length", None),
        (200, {"code": "context_length_exceeded"}, None),
        (400, "Input is too long for requested model.", None),
        (400, "context window exceeds limit (2013)", None),
        (400, "prompt too long; exceeded max context length by 100 tokens", None),
    ],
)
def test_an_overflow_is_recognised_with_the_window_that_it_names(status, message, window):
    assert read_overflow(status, [{"error": {"message": message}}]) == Overflow(window)


def test_a_body_that_is_too_large_is_an_overflow_in_bytes():
    assert read_overflow(413, "<html>nginx</html>") == Overflow(in_bytes=True)
    assert read_overflow(400, "decoded body exceeds 50331648 bytes") == Overflow(in_bytes=True)


@pytest.mark.parametrize(
    ("status", "message"),
    [
        (429, "Too many tokens. Please reduce the length of the messages."),
        (413, "Request too large on tokens per minute (TPM): Limit 6000"),
        (402, "Prompt tokens limit exceeded: 5100 > 5000"),
        (400, "max_tokens: 9000 > 8192, which is the maximum allowed number of output tokens"),
        (400, "the maximum value for `max_completion_tokens` is less than the `context_window` for this model"),
        (400, "Range of max_tokens should be [1, 8192]"),
        (400, "The number of tools exceeds the limit of 128"),
        (400, "messages.0.content.1.tool_use.input exceeds the nesting limit"),
        (400, "The input image exceeds the limit of 8000 pixels"),
        (200, "ThrottlingException: input tokens exceeds your share"),
        (500, "Internal error"),
    ],
)
def test_a_quota_or_an_output_limit_is_no_overflow(status, message):
    assert read_overflow(status, {"error": {"message": message}}) is None
