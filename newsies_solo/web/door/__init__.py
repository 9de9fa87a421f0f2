"""Requests and replies in JSON, over `Run`. It needs no socket, no thread and no Textual."""
