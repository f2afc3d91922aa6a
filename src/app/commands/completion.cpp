#include <algorithm>

#include <fmt/format.h>

#include "app/commands.hpp"
#include "app/commands/outline.hpp"
#include "app/rule_sets.hpp"
#include "cursus/core/refusal.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/packs/built_in.hpp"

namespace cursus::app {
namespace {

// Both scripts find the command among the words so far, and then offer a flag's value, or else that command's
// flags and commands.
constexpr std::string_view bash_script = R"(# bash completion for cursus, from: cursus completion bash
_cursus() {{
  local command=cursus current=$2 previous=$3 word offers='' files=''
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case "$command $word" in
      {commands}) command+=" $word" ;;
    esac
  done
  case "$command $previous" in
    {file_flags}) files=yes ;;
    {rules_flags}) offers='{rules}' files=yes ;;
    {other_flags}) ;;
    *)
      case $command in
{offers}      esac
      [[ -z $files || $current == -* ]] || offers=''
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$current")
  [[ -z $files ]] || compopt -o default 2>/dev/null
}}
complete -F _cursus cursus
)";

constexpr std::string_view zsh_script = R"(#compdef cursus
# zsh completion for cursus, from: cursus completion zsh
local command=cursus word files=''
local -a offers
for word in "${{(@)words[2,CURRENT-1]}}"; do
  case "$command $word" in
    {commands}) command+=" $word" ;;
  esac
done
case "$command $words[CURRENT-1]" in
  {file_flags}) _files ;;
  {rules_flags}) compadd {rules} || _files -/ ;;
  {other_flags}) _message value ;;
  *)
    case $command in
{offers}    esac
    if [[ -n $files && $PREFIX != -* ]]; then _files; else _describe 'command or flag' offers; fi
    ;;
esac
)";

std::string in_shell_quotes(std::string_view text) {
  return fmt::format("'{}'", replace_all(text, "'", R"('\'')"));
}

bool takes_a_path(const FlagOutline& flag) {
  return flag.value == "FILE" || flag.value == "PATH" || flag.value == "FOLDER" || flag.value == "DIR";
}

/// One arm of the inner `case`. Only zsh can show what each word does.
std::string offers_of(const CommandOutline& command, bool zsh) {
  std::vector<std::string> words;
  const auto offer = [&](const std::string& name, const std::string& help) {
    words.push_back(zsh ? in_shell_quotes(name + ':' + help) : name);
  };
  for (const CommandOutline& below : command.commands) offer(below.name, below.help);
  for (const FlagOutline& flag : command.flags) offer(flag.name, flag.help);
  offer("--help", "Say what this command takes");
  const std::string list = fmt::format("{}", fmt::join(words, " "));
  return fmt::format("        '{}') offers={}{} ;;\n", command.path,
                     zsh ? fmt::format("({})", list) : in_shell_quotes(list),
                     std::ranges::any_of(command.arguments, takes_a_path) ? " files=yes" : "");
}

void print_completion(const CLI::App& program, const std::string& shell) {
  if (shell != "bash" && shell != "zsh") {
    throw Refusal(Cause::malformed,
                  fmt::format("There is completion for bash and zsh, not {}.", quoted_briefly(shell)));
  }
  std::vector<std::string> commands;
  std::vector<std::string> file_flags;
  std::vector<std::string> rules_flags;
  std::vector<std::string> other_flags;
  std::string offers;
  for (const CommandOutline& command : outlines_of(program)) {
    commands.push_back(in_shell_quotes(command.path));
    offers += offers_of(command, shell == "zsh");
    for (const FlagOutline& flag : command.flags) {
      if (flag.value.empty()) continue;
      auto& not_a_file = flag.value == "RULES" ? rules_flags : other_flags;
      (takes_a_path(flag) ? file_flags : not_a_file)
          .push_back(in_shell_quotes(command.path + ' ' + flag.name));
    }
  }
  std::string rules;
  for (const packs::BuiltIn& pack : packs::built_in_packs(rule_sets()))
    rules += (rules.empty() ? "" : " ") + pack.id;
  const auto any_of = [](const std::vector<std::string>& patterns) {
    return fmt::format("{}", fmt::join(patterns, " | \\\n      "));
  };
  fmt::print(fmt::runtime(shell == "zsh" ? zsh_script : bash_script), fmt::arg("commands", any_of(commands)),
             fmt::arg("file_flags", any_of(file_flags)), fmt::arg("rules_flags", any_of(rules_flags)),
             fmt::arg("other_flags", any_of(other_flags)), fmt::arg("rules", rules),
             fmt::arg("offers", offers));
}

}  // namespace

void add_completion(CLI::App& program) {
  const auto shell = std::make_shared<std::string>();
  CLI::App& command = *program.add_subcommand("completion", "Print a script that completes these commands");
  command.add_option("shell", *shell, "bash or zsh")->type_name("SHELL")->required();
  command.callback([&program, shell] { print_completion(program, *shell); });
}

}  // namespace cursus::app
