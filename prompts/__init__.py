"""Every word that handoff says to a model, as Jinja templates."""
