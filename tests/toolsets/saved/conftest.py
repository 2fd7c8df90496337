from tests.serving.conftest import config, two_brokers

__all__ = ["config", "two_brokers"]
