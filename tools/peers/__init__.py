"""Adapters that let `tercet match` play engines from package registries."""
