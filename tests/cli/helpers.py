import json
import subprocess
import sys

COMMAND = [sys.executable, "-c", "from voice_host.cli.main import main; main()"]


def run(*arguments, typed=""):
    data = typed if isinstance(typed, bytes) else typed.encode()
    done = subprocess.run([*COMMAND, *arguments], input=data, capture_output=True, timeout=120)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def play(*arguments, typed=""):
    code, out, err = run("play", "--text", "--json", *arguments, typed=typed)
    assert code == 0, err
    return [json.loads(line) for line in out.splitlines()]
