import os
import subprocess
import sys
from pathlib import Path

import pytest

from scanner.storage.volatile import read_text, why_in_ram

FLAG = "/run/crime-scanner-saves/in-ram"
DISK = "/dev/mmcblk0p3 /var/my\\040saves ext4 rw 0 0\n"
RAM = "none /var/my\\040saves tmpfs rw 0 0\n"


@pytest.mark.parametrize(
    ("mounts", "files", "reason"),
    [
        (DISK, {FLAG: "an old flag"}, ""),
        (RAM + DISK, {}, ""),
        ("overlayroot / overlay rw 0 0\n" + DISK, {}, ""),
        ("overlay / overlay rw 0 0\n", {}, ""),
        ("", {}, ""),
        (DISK + RAM, {}, "/var/my saves/x is on the tmpfs at /var/my saves"),
        ("none /var ramfs rw 0 0\n", {FLAG: "it will not mount\n"}, "it will not mount"),
        ("overlay / overlay rw 0 0\n", {FLAG: "it will not mount\n"}, "it will not mount"),
        ("overlayroot / overlay rw 0 0\n", {}, "/var/my saves/x is on the overlay at /"),
        (
            "overlay / overlay rw 0 0\n",
            {"/proc/cmdline": "quiet overlayroot=tmpfs"},
            "/var/my saves/x is on the overlay at /",
        ),
    ],
)
def test_the_nearest_and_latest_mount_decides(mounts, files, reason):
    system = {"/proc/mounts": mounts} | files
    assert why_in_ram(Path("/var/my saves/x"), lambda name: system.get(name, "")) == reason


def test_the_service_may_name_another_flag(monkeypatch):
    monkeypatch.setenv("CRIME_SCANNER_RAM_FLAG", "/flag")
    system = {"/proc/mounts": RAM, "/flag": "it is worn"}
    assert why_in_ram(Path("/var/my saves"), lambda name: system.get(name, "")) == "it is worn"


def test_a_system_file_that_is_absent_or_odd_is_no_error(tmp_path):
    (tmp_path / "odd").write_bytes(b"caf\xe9")
    assert [read_text(str(tmp_path / name)) for name in ("odd", "absent")] == ["caf\ufffd", ""]


def test_a_system_file_is_read_as_utf_8_whatever_the_locale(tmp_path):
    (path := tmp_path / "flag").write_bytes("café".encode())
    script = f"from scanner.storage.volatile import *; print(ascii(read_text({str(path)!r})))"
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    said = subprocess.check_output([sys.executable, "-c", script], env=ascii_only, text=True)
    assert said == "'caf\\xe9'\n"
