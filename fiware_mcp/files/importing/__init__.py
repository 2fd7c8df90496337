"""From a file to a change: entities, and past readings."""
