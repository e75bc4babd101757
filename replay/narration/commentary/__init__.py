"""The engine's own explanation of a verified deal, step by step."""
