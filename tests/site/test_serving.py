import socket
import sys

import pytest

from liars_dice.site.serving import server


def test_on_windows_a_second_server_is_refused_the_port(tmp_path, monkeypatch):
    if sys.platform != "win32":
        # Windows' SO_REUSEADDR lets two sockets listen on one port, as SO_REUSEPORT does here.
        monkeypatch.setattr(socket, "SO_REUSEADDR", socket.SO_REUSEPORT)
        monkeypatch.setattr(sys, "platform", "win32")
    with server(tmp_path, 0) as first, pytest.raises(OSError, match="already running"):
        server(tmp_path, first.server_port).server_close()
