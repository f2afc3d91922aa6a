#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/pack_check.hpp"
#include "app/pack_folder.hpp"
#include "app/saved_files.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/games/map_campaign.hpp"

namespace cursus::app {
namespace {

struct RulesFlags {
  std::string rules;
  std::string folder;
  std::optional<std::string> position;
  bool spreadsheet = false;
  bool json = false;
};

void list_rule_sets() {
  for (const RuleSet& rule_set : rule_sets())
    fmt::print("{:18}{}\n", rule_set.id, rule_set.read_pack(rule_set.built_in_pack())->prospectus().name);
}

void export_rules(const RulesFlags& flags) {
  Files pack = choose_rules(flags.rules).pack;
  if (flags.spreadsheet && !pack.contains("lists.json"))
    throw Refusal(Cause::impossible,
                  fmt::format("--spreadsheet: {} has no lists.json to make one of.", flags.rules));
  if (flags.spreadsheet) pack = map_campaign::with_lists_as_spreadsheet(std::move(pack));
  write_pack_folder(pack, flags.folder);
  std::vector<std::string> names;
  for (const auto& file : pack) names.push_back(file.first);
  fmt::print("Wrote {} in {}.\nEdit them, and then: cursus rules check {}\n", listed(names), flags.folder,
             flags.folder);
}

PackReport report_on(const RulesFlags& flags) {
  const ChosenRules chosen = choose_rules(flags.rules);
  Files texts = chosen.pack;
  Setup setup;
  if (flags.position) read_position(*flags.position, setup, texts);
  return naming_lines(texts, [&] { return check_pack(chosen, setup); });
}

/// A broken pack is a verdict, and only a file or a folder that is not there is a wrong call.
void check_rules(const RulesFlags& flags) {
  PackReport report;
  std::optional<std::string> flaw;
  try {
    report = report_on(flags);
  } catch (const Refusal& refusal) {
    if (refusal.cause() == Cause::not_found) throw;
    flaw = refusal.what();
  }
  if (flags.json) {
    const Json json{{"ok", !flaw},
                    {"flaw", flaw ? Json(*flaw) : Json()},
                    {"name", report.name},
                    {"facts", report.facts},
                    {"warnings", report.warnings}};
    fmt::print("{}\n", json.dump(-1, ' ', false, Json::error_handler_t::replace));
  } else if (flaw) {
    fmt::print(stderr, "cursus: {}\n", *flaw);
  } else {
    fmt::print("{} can be played.\n", quoted_briefly(report.name));
    for (const std::string& fact : report.facts) fmt::print("  {}\n", fact);
    for (const std::string& warning : report.warnings) fmt::print("Warning: {}\n", warning);
  }
  if (flaw) throw CLI::RuntimeError(1);
}

}  // namespace

void add_rules(CLI::App& program) {
  const auto flags = std::make_shared<RulesFlags>();
  CLI::App& rules =
      *program.add_subcommand("rules", "List the rule sets, write one out to edit, or check your own");
  rules.require_subcommand(1);
  rules.add_subcommand("list", "List the rule sets in this program")->callback(list_rule_sets);

  CLI::App& exporting = *rules.add_subcommand("export", "Write a rule pack into a folder, to be edited");
  exporting.add_option("rules", flags->rules, "A rule set, such as 250bc")->type_name("RULES")->required();
  exporting.add_option("folder", flags->folder, "A new or empty folder")->type_name("DIR")->required();
  exporting.add_flag("--spreadsheet", flags->spreadsheet, "Write the army lists as lists.csv");
  exporting.callback([flags] { export_rules(*flags); });

  CLI::App& checking =
      *rules.add_subcommand("check", "Say whether a rule pack can be played, or what is wrong with it");
  checking.add_option("folder", flags->rules, "The folder of the pack, or a rule set")
      ->type_name("DIR")
      ->required();
  add_optional(checking, "--position", flags->position, "FILE", "Check this position with it");
  checking.add_flag("--json", flags->json, "Answer in JSON");
  checking.callback([flags] { check_rules(*flags); });
}

}  // namespace cursus::app
