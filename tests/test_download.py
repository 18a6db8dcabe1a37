import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from unparser import InputError
from unparser.workflow.download import download

CONTENT = b"a treebank\n" * 100
SHA256 = hashlib.sha256(CONTENT).hexdigest()


@pytest.fixture
def server(monkeypatch):
    """A local server, which sends the bodies in its `replies` in turn, and then the last again."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            replies = self.server.replies
            self.send_response(200)
            self.send_header("Content-Length", str(len(CONTENT)))
            self.end_headers()
            self.wfile.write(replies.pop(0) if len(replies) > 1 else replies[0])

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    with HTTPServer(("127.0.0.1", 0), Handler) as running:
        running.url = f"http://127.0.0.1:{running.server_port}/file"
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


def test_a_cut_off_and_a_corrupt_reply_are_retried(server, tmp_path):
    server.replies = [CONTENT[:50], CONTENT.upper(), CONTENT]
    download("ud/file", server.url, SHA256, tmp_path / "file", tmp_path / "empty mirror")
    assert (tmp_path / "file").read_bytes() == CONTENT


@pytest.mark.parametrize("reply", [CONTENT[:50], CONTENT.upper()], ids=["cut off", "corrupt"])
def test_a_bad_file_is_never_kept(server, reply, tmp_path):
    server.replies = [reply]
    with pytest.raises(InputError, match="cannot download ud/file"):
        download("ud/file", server.url, SHA256, tmp_path / "file", None)
    assert not list(tmp_path.iterdir())


def test_without_a_server_the_message_says_what_to_put_where(server, tmp_path):
    server.shutdown()
    server.server_close()
    expected = f"ud/file from {server.url} .*put a copy at DIR/ud/file and set UNPARSER_DATA=DIR"
    with pytest.raises(InputError, match=expected):
        download("ud/file", server.url, SHA256, tmp_path / "file", None)


def test_the_mirror_is_read_first_and_checked(server, tmp_path):
    server.replies = [b""]
    (tmp_path / "mirrored").write_bytes(CONTENT)
    download("mirrored", server.url, SHA256, tmp_path / "file", tmp_path)
    assert (tmp_path / "file").read_bytes() == CONTENT
    with pytest.raises(InputError, match="mirrored: wrong SHA-256"):
        download("mirrored", server.url, "0" * 64, tmp_path / "other", tmp_path)
