#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/pack_folder.hpp"
#include "app/rule_sets.hpp"
#include "app/saved_files.hpp"
#include "cursus/core/bots.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/games/map_campaign.hpp"
#include "cursus/packs/built_in.hpp"
#include "cursus/packs/check.hpp"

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
  for (const packs::BuiltIn& pack : packs::built_in_packs(rule_sets()))
    fmt::print("{:18}{}\n", pack.id, pack.name);
}

void export_rules(const RulesFlags& flags) {
  Files pack = choose_rules(flags.rules).pack;
  if (flags.spreadsheet && !pack.contains("lists.json"))
    throw Refusal(Cause::impossible,
                  fmt::format("--spreadsheet: {} has no lists.json to make one of.", flags.rules));
  if (flags.spreadsheet) pack = map_campaign::with_lists_as_spreadsheet(std::move(pack));
  write_pack_at(pack, flags.folder);
  std::vector<std::string> names;
  for (const auto& file : pack) names.push_back(file.first);
  fmt::print("Wrote {} in {}.\nEdit them, and then: cursus rules check {}\n", listed(names), flags.folder,
             flags.folder);
}

void try_bots(const Setup& setup, packs::Report& report) {
  constexpr int turns = 30;
  KeyedDice dice = seeded_dice(1, "");
  const std::unique_ptr<Game> game = report.rules->start(setup, dice).game;
  if (game->over() || !game->advice(game->seats().front())) return;
  const Playout played = play_out(*report.rules, {.setup = setup, .seed = 1, .most_turns = turns});
  report.facts.push_back(fmt::format("Bots played {} of it.", counted(played.turns, "turn")));
}

/// A broken pack is a verdict, and only a file or a folder that is not there is a wrong call.
packs::Report report_on(const RulesFlags& flags) {
  Files position;
  try {
    Setup setup;
    if (flags.position) read_position(*flags.position, setup, position);
    packs::Report report = packs::check_pack(open_rules(flags.rules), rule_sets(), setup);
    if (report.rules) try_bots(setup, report);
    return report;
  } catch (const Refusal& refusal) {
    if (refusal.cause() == Cause::not_found) throw;
    packs::Report report;
    add_faults(report.faults, refusal, position);
    return report;
  }
}

Json report_json(const packs::Report& report) {
  Json json{{"ok", report.rules != nullptr},
            {"flaw", report.rules ? Json() : Json(FaultyPack(report.faults).what())},
            {"name", report.name},
            {"facts", report.facts},
            {"faults", Json::array()},
            {"warnings", Json::array()}};
  for (const Fault& fault : report.faults) {
    if (fault.warning) {
      json["warnings"].push_back(fault.words());
    } else {
      json["faults"].push_back({{"file", fault.file},
                                {"row", fault.row > 0 ? Json(fault.row) : Json()},
                                {"column", fault.column},
                                {"about", fault.about},
                                {"message", fault.message}});
    }
  }
  return json;
}

void check_rules(const RulesFlags& flags) {
  const packs::Report report = report_on(flags);
  if (flags.json) {
    fmt::print("{}\n", report_json(report).dump(-1, ' ', false, Json::error_handler_t::replace));
  } else {
    if (report.rules) {
      fmt::print("{} can be played.\n", quoted_briefly(report.name));
      for (const std::string& fact : report.facts) fmt::print("  {}\n", fact);
    } else {
      fmt::print(stderr, "cursus: {}\n", FaultyPack(report.faults).what());
    }
    for (const Fault& fault : report.faults) {
      if (fault.warning) fmt::print(report.rules ? stdout : stderr, "Warning: {}\n", fault.words());
    }
  }
  if (!report.rules) throw CLI::RuntimeError(1);
}

}  // namespace

void add_rules(CLI::App& program) {
  const auto flags = std::make_shared<RulesFlags>();
  CLI::App& rules =
      *program.add_subcommand("rules", "List the rule sets, write one out to edit, or check your own");
  rules.require_subcommand(1);
  rules.add_subcommand("list", "List the rule sets in this program")->callback(list_rule_sets);

  CLI::App& exporting =
      *rules.add_subcommand("export", "Write a rule pack into a folder or a zip, to be edited");
  exporting.add_option("rules", flags->rules, "A rule set, such as 250bc")->type_name("RULES")->required();
  exporting.add_option("folder", flags->folder, "A new or empty folder, or a new .zip")
      ->type_name("DIR")
      ->required();
  exporting.add_flag("--spreadsheet", flags->spreadsheet, "Write the army lists as lists.csv");
  exporting.callback([flags] { export_rules(*flags); });

  CLI::App& checking =
      *rules.add_subcommand("check", "Say whether a rule pack can be played, or what is wrong with it");
  checking.add_option("folder", flags->rules, "The folder or the zip of the pack, or a rule set")
      ->type_name("DIR")
      ->required();
  add_optional(checking, "--position", flags->position, "FILE", "Check this position with it");
  checking.add_flag("--json", flags->json, "Answer in JSON");
  checking.callback([flags] { check_rules(*flags); });
}

}  // namespace cursus::app
