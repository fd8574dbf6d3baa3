import pytest

from scripts.site import assembly
from tests.site.file_host import FileHost


@pytest.fixture(scope="session")
def built(request):
    if not request.config.getoption("--site"):
        pytest.skip("needs Pyodide: python3 run.py test --site")
    return assembly.gather()


@pytest.fixture
def host(built, tmp_path):
    host = FileHost(tmp_path / "www")
    assembly.write(host.folder, *built)
    host.start()
    yield host
    host.stop()
