"""The licence notices that go with the page."""

from tercet.seeds import SOURCE_DIRECTORY
from tercet.site.archives import read_zip
from tercet.site.runtime import find_pinned_wheel

# Each licence's full text, and the pinned wheel that it is read from.
_LICENCE_FILES = {
    "Mozilla Public License 2.0": ("micropip", "licenses/LICENSE"),
    "Apache License 2.0": ("micropip", "LICENSE.APACHE"),
    "Python licence": ("typing_extensions", "licenses/LICENSE"),
    "BSD licence": ("micropip", "LICENSE.BSD"),
}


def collect_notices() -> dict[str, str]:
    """Return each notice's text, keyed by title."""
    sections = {
        title: (SOURCE_DIRECTORY / name).read_text("utf-8")
        for title, name in [("Software in Tercet", "web/notices.txt"), ("MIT licence", "LICENSE")]
    }
    for title, (package, suffix) in _LICENCE_FILES.items():
        files = read_zip(find_pinned_wheel(package).read_bytes())
        [text] = [data for name, data in files.items() if name.endswith(suffix)]
        sections[title] = text.decode()
    return sections
