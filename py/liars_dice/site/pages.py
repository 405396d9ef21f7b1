"""Turns index.html and the assets into the hosted site and the single file."""

import base64
import hashlib
import json
import re
from typing import Any

from liars_dice.app.locales.languages import CODE_OF_TAG, LANGUAGES
from liars_dice.engine.phrase import phrase
from liars_dice.site import translations
from liars_dice.site.assets import SOURCES, WEB, Files, read_tree, squeeze
from liars_dice.site.vendor import fingerprint

SINGLE_FILE = "liars-dice.html"
# The single file less its assets, which web/js/download.js puts in as `_single_file` does.
SHELL, ASSETS_MARK = "shell.html", "<!-- assets -->"
LOADED = ("python.js", "pyscript.js", "bridge.js", "worker.js", "screens.css")
# A file has no cache of its own in which to keep a snapshot.
SNAPSHOT_MAKER = "snapshot-maker.js"
TOO_OLD = phrase("This browser is too old to run the game. Update it, or try another.")

Manifest = dict[str, dict[str, object]]
Languages = dict[str, dict[str, Any]]


def _digest(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _policy(scripts: list[str], style: str, hosted: bool) -> str:
    hashes = " ".join(f"'{_digest(script.encode())}'" for script in scripts)
    own = " 'self'" if hosted else ""
    rules = [
        "default-src 'none'",
        f"script-src {hashes} blob: 'wasm-unsafe-eval'",
        f"style-src '{_digest(style.encode())}'",
        f"img-src data:{own}",
        f"worker-src blob:{own}",
        *(["connect-src 'self'", "manifest-src 'self'"] if hosted else []),
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return "; ".join(rules)


def _sandbox_script(bundles: Files) -> str:
    return bundles["sandbox-frame.js"].decode().strip()


def _sandbox(bundles: Files) -> bytes:
    """The frame of web/js/sandbox.js. Its policy adds to the page's, and its worker has both."""
    script = _sandbox_script(bundles)
    policy = (
        f"default-src 'none'; script-src '{_digest(script.encode())}' 'wasm-unsafe-eval'; "
        "worker-src blob:"
    )
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    return f"<!doctype html>{meta}<script>{script}</script>".encode()


def _in_every_language(message: str, languages: Languages) -> dict[str, str]:
    """For where no script can choose."""
    return {"en": message} | {c: each["words"].get(message, "") for c, each in languages.items()}


def _too_old(languages: Languages) -> str:
    said = " ".join(_in_every_language(TOO_OLD.message, languages).values())
    return (
        'document.body.setAttribute("data-phase","failed");'
        f'document.getElementById("failure").textContent={translations.compact(said)}'
    )


def _with_languages(html: str, languages: Languages) -> str:
    """Adds a button for each, and says in each that scripts are needed."""

    def needed(found: re.Match[str]) -> str:
        said = _in_every_language(found[1], languages).items()
        return "<noscript>" + "".join(f'<p class="notice" lang="{c}">{s}</p>' for c, s in said if s)

    buttons = "".join(
        f'<button type="button" class="plain" lang="{code}" data-on="choose-language" '
        f"data-with='{json.dumps({'code': code})}'>{offered.name}</button>"
        for code, offered in LANGUAGES.items()
    )
    html = html.replace("<!-- languages -->", f'<div class="row languages">{buttons}</div>')
    return re.sub('<noscript><p class="notice">(.*?)</p>', needed, html)


def _page(bundles: Files, manifest: Manifest, languages: Languages, *, hosted: bool) -> bytes:
    html = (SOURCES / "index.html").read_text("utf-8")
    for part in ("unbuilt",) if hosted else ("unbuilt", "hosted"):
        html = re.sub(rf"<!-- {part} -->.*?<!-- /{part} -->", "", html, flags=re.DOTALL)
    html = re.sub(r"\n\s+", "\n", html).replace('data-phase="failed"', 'data-phase="loading"')
    style = bundles["page.css"].decode().strip()
    loader, too_old = bundles["boot.js"].decode().strip(), _too_old(languages)
    html = _with_languages(html, languages)
    # The bundler writes what is not ASCII as escapes. The help is below the fold, and can wait.
    shown_first = html.partition('<div id="help"')[0] + loader.replace("\\u2026", "…")
    first = translations.compact(translations.first_words(languages, shown_first))
    listed, codes = translations.compact(manifest), translations.compact(CODE_OF_TAG)
    boot = f"var liarsAssets={listed},liarsFirstWords={first},liarsCodeOfTag={codes};{loader}"
    icon = base64.b64encode((WEB / "icons/icon.svg").read_bytes()).decode()
    policy = _policy([too_old, boot, _sandbox_script(bundles)], style, hosted)
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f'<link rel="icon" href="data:image/svg+xml;base64,{icon}">\n<style>{style}</style>'
    )
    tail = [f"<script nomodule>{too_old}</script>", f"<script>{boot}</script>"]
    if not hosted:
        tail.append(ASSETS_MARK)
    html = html.replace("<!-- head -->", head).replace("<!-- scripts -->", "\n".join(tail))
    return re.sub(r"<!-- /?hosted -->", "", html).encode()


def _role(name: str) -> str:
    """What the loader calls an asset: a wheel goes by its package, whatever the version."""
    return f"{name.split('-')[0]}.whl" if name.endswith(".whl") else name


def _path(name: str, data: bytes) -> str:
    """Named by content, so that no cache can mix two releases. Not ".gz", which hosts unpack."""
    return f"assets/{_role(name)}.{fingerprint([data])}.bin"


def _manifest(packed: Files) -> Manifest:
    return {
        _role(name): {"path": _path(name, data), "size": len(data)} for name, data in packed.items()
    }


def _single_file(shell: bytes, packed: Files) -> bytes:
    tag = b'<script type="text/plain" id="asset-%s">%s</script>\n'
    tags = (tag % (_role(name).encode(), base64.b64encode(data)) for name, data in packed.items())
    return shell.replace(ASSETS_MARK.encode(), b"".join(tags))


def site_files(packed: Files, bundles: Files, licences: bytes) -> Files:
    """Every file of the site, from the gzipped assets and the bundles."""
    packed = packed | {name: squeeze(bundles[name]) for name in LOADED}
    languages = {code: translations.packed(code) for code in translations.PACKED}
    packed |= {name: squeeze(data) for name, data in translations.assets(languages).items()}
    packed["sandbox.html"] = squeeze(_sandbox(bundles))
    packed["licences.txt"] = squeeze(licences)
    shell = _page(bundles, _manifest(packed), languages, hosted=False)
    hosted = packed | {SHELL: squeeze(shell), SNAPSHOT_MAKER: squeeze(bundles[SNAPSHOT_MAKER])}
    offline = {_path(name, data): data for name, data in hosted.items()}
    offline["index.html"] = _page(bundles, _manifest(hosted), languages, hosted=True)
    offline["manifest.webmanifest"] = (WEB / "manifest.webmanifest").read_bytes()
    offline |= {f"icons/{name}": data for name, data in read_tree(WEB / "icons").items()}
    release = {
        "name": fingerprint([*offline.values(), bundles["service-worker.js"]]),
        "files": {path: _digest(data) for path, data in offline.items()},
    }
    return offline | {
        "sw.js": f"var liarsRelease={json.dumps(release)};".encode() + bundles["service-worker.js"],
        "licences.txt": licences,
        SINGLE_FILE: _single_file(shell, packed),
    }
