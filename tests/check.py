"""Every check, in the environment that `python build.py test` has made. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from liars_dice.site.building import cached_site
from support.hosting import find_chromium

TOOLS = Path(__file__).parent / "tools"
SCRIPTS = Path(sys.executable).parent


def run(*command):
    print("$", Path(command[0]).name, *command[1:], flush=True)
    return subprocess.call(command) == 0


def report(command):
    joined = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(command, **joined, encoding="utf-8", errors="replace")


def have_a_browser():
    if find_chromium() or run(SCRIPTS / "playwright", "install", "chromium"):
        return True
    if shutil.which("apt-get") and os.geteuid() == 0:
        return run("apt-get", "update") and run("apt-get", "install", "-y", "chromium")
    return False


def main():
    if not have_a_browser():
        sys.exit("The tests need Chromium. Install it, or set CHROMIUM to its path.")
    if subprocess.call([shutil.which("npm"), "ci", "--silent"], cwd=TOOLS):
        sys.exit("npm could not install TypeScript, axe-core and the test fonts.")
    # Built before the test processes start, so that they share it and fetch nothing.
    cached_site(print)
    checks = [
        (SCRIPTS / "ruff", "check"),
        (SCRIPTS / "ruff", "format", "--check"),
        (SCRIPTS / "mypy", "--strict"),
        (SCRIPTS / "lint-imports",),
        (shutil.which("node"), TOOLS / "node_modules/typescript/bin/tsc", "--checkJs", "-p", TOOLS),
    ]
    tests = (SCRIPTS / "pytest", "-q", "-n", "2", "--dist", "worksteal", *sys.argv[1:])
    # The two test processes fill the cores already.
    os.environ["OMP_NUM_THREADS"] = "1"
    with ThreadPoolExecutor(1) as beside:
        reports = beside.map(report, checks)
        failed = [] if run(*tests) else ["pytest"]
        for check, done in zip(checks, reports, strict=True):
            print("$", Path(check[0]).name, *check[1:], f"\n{done.stdout}", flush=True)
            failed += [Path(check[0]).name] if done.returncode else []
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
