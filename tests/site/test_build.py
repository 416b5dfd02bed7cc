import gzip
import io
import socket
import zipfile

from tercet.site import bytecode
from tercet.site.bytecode import run_compiler
from tercet.site.runtime import compute_digest
from tests.support import ROOT, run_tercet
from tools.host import compress_gzip


def test_build_is_reproducible_and_replaces_an_earlier_one(site, tmp_path):
    for name in ("tercet.html", "sw.js", "CNAME", "app/old.js"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("earlier")
    assert run_tercet("build", tmp_path).returncode == 0
    files = (path for path in tmp_path.rglob("*") if path.is_file())
    written = {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in files}
    assert written == site | {"CNAME": b"earlier"}
    assert not any(bytes(ROOT) in data for data in written.values())


def test_gzip_header_has_no_date_and_no_platform(site):
    [library] = [data for name, data in site.items() if name.endswith(".bin")]
    assert (library[4:8], library[9]) == (bytes(4), 255)


def test_build_does_not_overwrite_foreign_files(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "is not from Tercet" in run_tercet("build", tmp_path).stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_wheel_holds_only_the_engine_and_its_seeds(site):
    [wheel] = [data for name, data in site.items() if name.endswith("-py3-none-any.whl")]
    names = zipfile.ZipFile(io.BytesIO(wheel)).namelist()
    assert "tercet/bridge.py" in names
    assert "tercet/sources/seeds/loa/puzzles.json" in names
    excluded = ("tercet/cli", "tercet/site", "tercet/sources/web")
    assert not [name for name in names if name.startswith(excluded)]


def test_site_includes_the_licences(site):
    for name in (b"Pyodide", b"micropip", b"Mozilla Public License", b"PYTHON SOFTWARE FOUNDATION"):
        assert name in site["NOTICES.txt"]


def test_downloads_are_within_their_size_limits(site):
    not_fetched = ("tercet.html", "preview.png", "NOTICES.txt")
    sizes = [len(compress_gzip(data)) for name, data in site.items() if name not in not_fetched]
    assert sum(sizes) <= 6_000_000
    assert len(site["tercet.html"]) <= 8_300_000


def test_edit_recompiles_only_the_changed_file(site, monkeypatch, tmp_path):
    compiled_names = []

    def run_and_record(function_name, library, sources):
        compiled_names.append(sorted(sources))
        return run_compiler(function_name, library, sources)

    monkeypatch.setattr(bytecode, "run_compiler", run_and_record)
    monkeypatch.setattr(
        bytecode, "get_cache_path", lambda *parts: tmp_path / compute_digest(*parts)
    )
    [library] = [gzip.decompress(data) for name, data in site.items() if name.endswith(".bin")]
    sources = {"a.py": b"word = 'before'", "b.py": b"word = 'constant'"}
    bytecode.compile_sources(sources, library)
    result = bytecode.compile_sources(sources | {"a.py": b"word = 'after'"}, library)
    assert compiled_names == [["a.py", "b.py"], ["a.py"]]
    assert b"after" in result["a.py"]
    assert b"constant" in result["b.py"]


def test_link_preview_has_an_absolute_image_url(tmp_path):
    assert run_tercet("build", tmp_path, "--url", "https://example.org/a&b/").returncode == 0
    page = (tmp_path / "index.html").read_text("utf-8")
    assert 'property="og:image" content="https://example.org/a&amp;b/preview.png"' in page
    assert all(f'property="og:{name}"' in page for name in ("title", "description", "type"))
    assert (tmp_path / "preview.png").read_bytes().startswith(b"\x89PNG")


def test_url_without_a_scheme_is_refused(tmp_path):
    assert "--url must start with" in run_tercet("build", tmp_path, "--url", "example.org").stderr


def test_busy_port_is_reported():
    with socket.create_server(("127.0.0.1", 0)) as other:
        process = run_tercet("serve", "--port", other.getsockname()[1])
    assert process.returncode == 1
    assert "is busy" in process.stderr
