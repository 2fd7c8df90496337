"""Subscriptions and context source registrations."""
