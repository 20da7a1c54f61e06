"""`run.py site DIR` replaces an earlier site, and nothing else."""

import pytest

from tools.site import __main__ as command


def test_a_folder_of_other_things_is_refused_and_an_earlier_site_keeps_the_owners_files(
    tmp_path, monkeypatch
):
    versions = iter("12")

    def build(site):
        (site / "assets" / f"pyodide-{next(versions)}").mkdir(parents=True)
        (site / command.SERVICE_WORKER).touch()

    monkeypatch.setattr(command, "build_site", build)
    site = tmp_path / "new" / "site"
    command.main([str(site)])
    (site / "CNAME").touch()
    command.main([str(site)])
    found = sorted(path.name for path in site.rglob("*"))
    assert found == ["CNAME", "assets", "pyodide-2", command.SERVICE_WORKER]
    for taken in (tmp_path, site / "CNAME"):
        with pytest.raises(SystemExit, match="holds other things"):
            command.main([str(taken)])
    with pytest.raises(SystemExit, match="Name the folder"):
        command.main(["--help"])
