"""The tools that write entities, operate devices and manage subscriptions."""
