import shutil
import sys
import tempfile
from pathlib import Path

from tidebox.engine.commands import command
from tools.environment import SetUpError
from tools.site.build import SERVICE_WORKER, build_site


def main(arguments: list[str]) -> None:
    if len(arguments) != 1 or arguments[0].startswith("-"):
        sys.exit(f"Name the folder to build the site in, as in `{command('site my-site')}`.")
    site = Path(arguments[0])
    is_ours = (site / SERVICE_WORKER).exists() and any(site.glob("assets/pyodide-*"))
    if site.is_file() or (not is_ours and any(site.glob("[!.]*"))):
        sys.exit(f"{site} holds other things. Name a new folder, an empty one or an earlier site.")
    site.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        build_site(built := Path(scratch, "site"))
        # Whatever else the owner keeps there, such as a CNAME, stays.
        shutil.rmtree(site / "assets", ignore_errors=True)
        shutil.copytree(built, site, dirs_exist_ok=True)
    print(f"The site is in {site}. Any https host can serve it: see docs/site.md.")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (SetUpError, OSError) as cause:
        sys.exit(f"{cause}\nThe site was not built. Building it needs the network.")
    except KeyboardInterrupt:
        sys.exit("Building was interrupted.")
