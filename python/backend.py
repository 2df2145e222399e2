"""Builds the wheel for pip (PEP 517 and 660), with the engine bundled from this checkout.

It needs no other package, so an install downloads nothing where Gymnasium is already there.
"""

import base64
import hashlib
import shutil
import subprocess
import tomllib
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCE = HERE / "src"
BUNDLER = HERE.parent / "scripts" / "bundle-gym.mjs"
NODE_CHECK = HERE.parent / "scripts" / "lib" / "check-node.cjs"
WHEEL = "Wheel-Version: 1.0\nGenerator: recuadro\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    _bundle_engine()
    paths = sorted(path for path in (SOURCE / "recuadro").iterdir() if path.is_file())
    return _write(wheel_directory, {f"recuadro/{path.name}": path.read_bytes() for path in paths})


def build_editable(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    _bundle_engine()
    return _write(wheel_directory, {"recuadro.pth": f"{SOURCE}\n".encode()})


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    raise SystemExit("recuadro's source is the whole checkout: build a wheel instead.")


def _bundle_engine() -> None:
    node = shutil.which("node")
    if node is None:
        raise SystemExit("recuadro needs Node 20.19 or newer, and there is no `node` on the PATH.")
    if not BUNDLER.exists():
        raise SystemExit("Install recuadro from the python folder of a whole checkout.")
    if subprocess.run([node, "-r", NODE_CHECK, BUNDLER], check=False).returncode != 0:
        raise SystemExit("recuadro's engine could not be built: see above.")


def _write(folder: str, files: dict[str, bytes]) -> str:
    project = tomllib.loads((HERE / "pyproject.toml").read_text("utf-8"))["project"]
    stem = f"{project['name']}-{project['version']}"
    metadata = [
        "Metadata-Version: 2.1",
        f"Name: {project['name']}",
        f"Version: {project['version']}",
        f"Summary: {project['description']}",
        f"Requires-Python: {project['requires-python']}",
        *(f"Requires-Dist: {each}" for each in project["dependencies"]),
    ]
    files[f"{stem}.dist-info/METADATA"] = "\n".join([*metadata, ""]).encode()
    files[f"{stem}.dist-info/LICENSE"] = (HERE.parent / "LICENSE").read_bytes()
    files[f"{stem}.dist-info/WHEEL"] = WHEEL.encode()
    record = f"{stem}.dist-info/RECORD"
    rows = [f"{path},sha256={_digest(data)},{len(data)}" for path, data in files.items()]
    files[record] = "\n".join([*rows, f"{record},,", ""]).encode()

    name = f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(Path(folder) / name, "w", zipfile.ZIP_DEFLATED) as wheel:
        for path, data in files.items():
            wheel.writestr(path, data)
    return name


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
