"""Conversations whose history the caller keeps and sends whole: under `wrap`, the proxy and the adapters."""
