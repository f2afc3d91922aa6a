"""The man page and completion, held to what --help says."""

import re
import subprocess

import pages
from harness import PATIENCE, CursusTest, cursus


def commands_in_help(*path):
    """{"mail check": {"--config", ...}} for every command, with its flags and the commands below it."""
    text = cursus(*path, "--help").stdout
    below = re.findall(r"^  ([a-z][\w-]*)", text.partition("Subcommands:")[2], re.MULTILINE)
    found = {" ".join(path): {*re.findall(r"^  (?:-\w,)?(--[\w-]+)", text, re.MULTILINE), *below}}
    for name in below:
        found |= commands_in_help(*path, name)
    return found


# Each defines `offer WORD...`, which prints what Tab would offer for the last word, or FILES.
BASH = """source "$1"
compopt() { echo FILES; }
offer() { COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _cursus cursus "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"; }
"""
ZSH = """script=$1
_files() { echo FILES; }
_message() { :; }
compadd() { echo "$@"; }
_describe() { echo "${(@)${(@P)2}%%:*}"; }
offer() { local words=("$@") CURRENT=$# PREFIX=$@[-1]; source $script; }
"""


class Shell(CursusTest):
    @classmethod
    def setUpClass(cls):
        cls.commands = commands_in_help()

    def offers(self, shell, line):
        script = self.folder / shell
        if not script.exists():
            script.write_text(cursus("completion", shell).stdout)
        command = [shell, "-fc", f"{BASH if shell == 'bash' else ZSH}offer cursus {line}", shell, script]
        done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual(done.stderr, "")
        return set(done.stdout.split())

    def test_each_command_is_offered_its_own_flags_and_commands(self):
        self.assertIn("--campaign", self.commands["desk rewind"])
        for shell in ("bash", "zsh"):
            for command, words in self.commands.items():
                offered = self.offers(shell, f"{command} ''") | self.offers(shell, f"{command} -")
                # --help lists a flag that can also be given bare among the positionals.
                self.assertEqual(offered - {"FILES", "--to", "--from"}, words - {"--to", "--from"}, f"{shell}: {command}")

    def test_a_value_is_offered_what_suits_it(self):
        for shell in ("bash", "zsh"):
            with self.subTest(shell):
                self.assertEqual(self.offers(shell, "mail check --db ''"), {"FILES"})
                self.assertEqual(self.offers(shell, "verify ''"), {"FILES"})
                self.assertEqual(self.offers(shell, "new --name ''"), set())
                self.assertIn("rome-expands", self.offers(shell, "new --db club.db --rules ro"))

    def test_another_shell_is_refused(self):
        done = cursus("completion", "fish")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn('bash and zsh, not "fish"', done.stderr)

    def test_the_man_page_has_every_command_and_flag(self):
        command = ["groff", "-man", "-ww", "-Tascii", "-P-cbou", self.write("cursus.1", cursus("manual").stdout)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        _, *parts = re.split(r"^   cursus (.+)\n", done.stdout, flags=re.MULTILINE)
        sections = dict(zip(parts[::2], parts[1::2]))
        self.assertEqual(set(sections), set(self.commands) - {""})
        self.assertIn("--listen HOST:PORT", sections["serve"])
        for name, section in sections.items():
            flags = {word for word in self.commands[name] if word.startswith("--")} - {"--help"}
            self.assertLessEqual(flags, set(section.split()), name)

    def test_the_command_lines_page_names_every_command(self):
        page = (pages.ROOT / "docs/host/command-line.md").read_text()
        self.assertEqual([name for name in self.commands[""] if name[0] != "-" and f"`{name}" not in page], [])
