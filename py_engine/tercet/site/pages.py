"""The two HTML pages, from one template. Each allows only what it needs to run."""

import json
from html import escape

from tercet.seeds import SOURCE_DIRECTORY
from tercet.site.assets import Asset, compute_integrity, encode_data_url
from tercet.site.python import WHEEL_NAME

# Not the SVG: Chromium parses the icon again, on the main thread, at every change of URL.
TAB_ICON = "icon-64.png"
PREVIEW_IMAGE = "preview.png"
_FILE_HINT_SCRIPT = 'document.getElementById("from-disk").hidden=location.protocol!=="file:"'


def render_hosted_page(
    style: str, scripts: list[str], assets: dict[str, Asset], site_url: str, release: str
) -> bytes:
    """`scripts` are the entry module, then its static imports. `site_url` may be empty."""
    image_url = f"{site_url.rstrip('/')}/{PREVIEW_IMAGE}" if site_url else PREVIEW_IMAGE
    head = [
        _render_policy(style, _FILE_HINT_SCRIPT, "'self'"),
        f'<meta property="og:image" content="{escape(image_url)}">',
        f'<link rel="icon" href="{TAB_ICON}">',
        '<link rel="apple-touch-icon" href="icon-maskable.png">',
        '<link rel="manifest" href="manifest.webmanifest">',
        f'<script type="module" src="{scripts[0]}"></script>',
        *(f'<link rel="modulepreload" href="{script}">' for script in scripts[1:]),
    ]
    entries = {role: asset.serialize_hosted() for role, asset in assets.items()}
    return _render_page(head, style, _FILE_HINT_SCRIPT, {"release": release, "assets": entries})


def render_single_page(style: str, script: str, assets: dict[str, Asset], icon: bytes) -> bytes:
    head = [
        _render_policy(style, script, "data:"),
        f'<link rel="icon" href="{encode_data_url("image/png", icon)}">',
    ]
    entries = {role: asset.serialize_inline() for role, asset in assets.items()}
    return _render_page(head, style, script, {"assets": entries})


def _render_policy(style: str, script: str, asset_source: str) -> str:
    script_source = "" if asset_source == "data:" else asset_source
    directives = [
        "default-src 'none'",
        f"script-src {script_source} '{compute_integrity(script.encode())}' 'wasm-unsafe-eval'",
        f"style-src '{compute_integrity(style.encode())}'",
        f"worker-src {script_source} blob:",
        *(f"{kind}-src {asset_source}" for kind in ("connect", "manifest")),
        f"img-src {script_source} data:",  # The style sheet embeds the portraits.
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return f'<meta http-equiv="Content-Security-Policy" content="{"; ".join(directives)}">'


def _render_page(head: list[str], style: str, script: str, manifest: dict[str, object]) -> bytes:
    manifest_json = json.dumps(manifest | {"wheelName": WHEEL_NAME})
    body = f"<script>{script}</script>\n"
    body += f'<script type="application/json" id="manifest">{manifest_json}</script>'
    page = (SOURCE_DIRECTORY / "web" / "index.html").read_text("utf-8")
    page = page.replace("<!-- $head -->", "\n".join([*head, f"<style>{style}</style>"]))
    return page.replace("<!-- $body -->", body).encode()
