"""Builds the site. The same sources always give the same bytes."""

import json
import re
import shutil
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tercet.core.errors import TercetError
from tercet.seeds import SOURCE_DIRECTORY
from tercet.site import content
from tercet.site.archives import Files
from tercet.site.assets import build_engine_assets, compute_integrity
from tercet.site.notices import collect_notices
from tercet.site.pages import (
    PREVIEW_IMAGE,
    TAB_ICON,
    render_hosted_page,
    render_single_page,
)
from tercet.site.runtime import build_node_command, compute_digest, run_tool

SINGLE_FILE = "tercet.html"
_HASHED_DIRECTORIES = ("app", "engine")  # Every file in them has a content hash in its URL.


def build_site_files(site_url: str = "") -> Files:
    """`site_url` makes the URL of the link-preview image absolute."""
    licences = collect_notices()
    bundles = _bundle_scripts(
        "page",
        catalog=content.build_catalog(),
        rules=content.render_rule_sheets(),
        notices=licences,
    )
    style = bundles["style.css"].decode()
    assets = build_engine_assets(bundles["worker.js"])

    files = {name: data for name, data in bundles.items() if name.startswith("app/")}
    files |= {
        path.name: path.read_bytes() for path in (SOURCE_DIRECTORY / "web" / "static").iterdir()
    }
    files |= {asset.get_url(): asset.get_hosted_bytes() for asset in assets.values()}
    render_page = partial(render_hosted_page, style, _find_entry_scripts(files), assets, site_url)
    release = compute_digest(render_page(release=""), *(files[name] for name in sorted(files)))
    files["index.html"] = render_page(release=release)
    files["sw.js"] = _build_service_worker(files, release)

    # These are neither fetched on a visit nor cached for offline use.
    files[SINGLE_FILE] = render_single_page(
        style, bundles["single.js"].decode(), assets, files[TAB_ICON]
    )
    notices_text = "\n\n".join(f"{title}\n\n{text}" for title, text in licences.items())
    return files | {"NOTICES.txt": notices_text.encode(), ".nojekyll": b""}


def write_site(output_directory: Path, site_url: str = "") -> None:
    """Write into a new or empty directory, or over an earlier build. Other files there are left."""
    is_earlier_build = all((output_directory / name).exists() for name in (SINGLE_FILE, "sw.js"))
    files = build_site_files(site_url)
    if not is_earlier_build:
        for name in sorted({name.split("/")[0] for name in files} - {".nojekyll"}):
            if (output_directory / name).exists():
                raise TercetError(
                    f"{output_directory / name} is not from Tercet; use a new directory"
                )
    for name in _HASHED_DIRECTORIES:
        shutil.rmtree(output_directory / name, ignore_errors=True)
    for name, data in files.items():
        (output_directory / name).parent.mkdir(parents=True, exist_ok=True)
        (output_directory / name).write_bytes(data)


def _bundle_scripts(part: str, **modules: object) -> Files:
    with TemporaryDirectory() as name:
        work_directory = Path(name).resolve()
        shutil.copytree(SOURCE_DIRECTORY / "web", work_directory / "web")
        (work_directory / "built").mkdir()
        for module, value in modules.items():
            (work_directory / "built" / f"{module}.json").write_text(json.dumps(value))
        run_tool("bundling the page", build_node_command("bundle.mjs", str(work_directory), part))
        paths = (path for path in (work_directory / "out").rglob("*") if path.is_file())
        return {
            path.relative_to(work_directory / "out").as_posix(): path.read_bytes() for path in paths
        }


def _find_entry_scripts(files: Files) -> list[str]:
    [main] = [name for name in files if name.startswith("app/main-")]
    imports = re.findall(r'(?:from|import)"\./([\w-]+\.js)"', files[main].decode())
    return [main, *(f"app/{name}" for name in imports)]


def _build_service_worker(files: Files, release: str) -> bytes:
    listing = [
        {"url": name, "integrity": compute_integrity(data)}
        if name.split("/")[0] in _HASHED_DIRECTORIES
        else {"url": name}
        for name, data in sorted(files.items())
        if name != PREVIEW_IMAGE
    ]
    [script] = _bundle_scripts(
        "service-worker", release={"release": release, "files": listing}
    ).values()
    return script
