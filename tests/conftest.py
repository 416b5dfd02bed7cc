import pytest
from hypothesis import HealthCheck, settings

from tercet.games import GAMES
from tercet.site.builder import build_site_files

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(params=list(GAMES))
def game(request):
    return GAMES[request.param]


@pytest.fixture(scope="session")
def site():
    return build_site_files()
