"""The engine under other agents. Each module is a thin shell around `Context`."""
