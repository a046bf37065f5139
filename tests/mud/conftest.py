import pytest


@pytest.fixture
def connect():
    """Connects a receiver to a signal until the test ends."""
    connected = []

    def connect(signal, receiver):
        signal.connect(receiver)
        connected.append((signal, receiver))

    yield connect
    for signal, receiver in connected:
        signal.disconnect(receiver)
