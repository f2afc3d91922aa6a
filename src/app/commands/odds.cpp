#include <iostream>

#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/flags.hpp"
#include "app/rule_sets.hpp"
#include "cursus/games/map_campaign.hpp"

namespace cursus::app {
namespace {

struct OddsFlags {
  std::string rules = "250bc";
  std::vector<std::string> options;
  Json question = Json::object();
  bool json = false;
};

void print_odds(OddsFlags flags, const std::string& kind) {
  const ChosenRules rules = choose_rules(flags.rules);
  if (rules.rule_set.id != map_campaign::rule_set().id)
    throw Refusal(Cause::impossible, "These odds are those of 250bc, or of a pack that is made from it.");
  flags.question["kind"] = kind;
  flags.question["options"] = pairs_in(flags.options, "--option", "KEY=VALUE");
  const map_campaign::Odds odds = map_campaign::odds_of(rules.pack, Input(flags.question, "odds " + kind));
  std::string text = odds.heading + ".\n";
  for (const std::vector<std::string>& row : odds.table.rows)
    text += fmt::format("  {:<38}{:>10}\n", row.front(), row.back());
  std::cout << (flags.json ? odds.figures.dump() + '\n' : text) << std::flush;
}

/// One kind of question, whose flags fill in the keys of its JSON.
class OddsCommand {
 public:
  OddsCommand(CLI::App& odds, const std::string& kind, const std::string& help,
              std::shared_ptr<OddsFlags> flags)
      : command_(*odds.add_subcommand(kind, help)), flags_(std::move(flags)) {
    command_.fallthrough();
    command_.callback([shared = flags_, kind] { print_odds(*shared, kind); });
  }

  OddsCommand& number(const std::string& name, const std::string& help, bool required = false) {
    constexpr int far_out = 1000;
    const std::string key = name.substr(name.find_first_not_of('-'));
    const auto take = [shared = flags_, key](const std::string& text) {
      shared->question[key] = number_in(text, key, 0, far_out);
    };
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of a std::function in CLI11
    command_.add_option_function<std::string>(name, take, help)->type_name("N")->required(required);
    return *this;
  }

  OddsCommand& flag(const std::string& name, const std::string& key, const Json& value,
                    const std::string& help) {
    const auto take = [shared = flags_, key, value] {
      if (shared->question.contains(key))
        throw Refusal(Cause::malformed, fmt::format("Name only one kind of {}.", key));
      shared->question[key] = value;
    };
    command_.add_flag_callback(name, take, help);
    return *this;
  }

 private:
  CLI::App& command_;
  std::shared_ptr<OddsFlags> flags_;
};

}  // namespace

void add_odds(CLI::App& program) {
  const auto flags = std::make_shared<OddsFlags>();
  CLI::App& odds = *program.add_subcommand("odds", "Exact chances and expected losses in 250 BC");
  odds.require_subcommand(1);
  odds.add_option("--rules", flags->rules, "The folder of a rule pack, in place of 250bc")
      ->type_name("RULES");
  odds.add_option_function<std::string>(
          "--preset", [flags](const std::string& preset) { flags->question["preset"] = preset; },
          "A set of options, such as club")
      ->type_name("PRESET");
  add_repeated(odds, "--option", flags->options, "KEY=VALUE",
               "An option of the rules, such as sieges=points");
  odds.add_flag("--json", flags->json, "Answer in JSON");

  OddsCommand(odds, "battle", "A dice battle", flags)
      .number("attackers", "The attacking CU", true)
      .number("defenders", "The defending CU, with any militia counted in", true)
      .flag("--militia", "militia", true, "One of them is militia, which takes the first loss");
  OddsCommand(odds, "siege", "The siege of a stronghold", flags)
      .number("cu", "The besieging CU", true)
      .number("level", "The stronghold's level", true)
      .flag("--siege-train", "siege_train", true, "With a siege train");
  OddsCommand(odds, "subjugation", "The subjugation of a territory", flags)
      .number("cu", "The CU that subjugate", true)
      .number("rp", "The territory's RP", true)
      .number("--points", "The points earned already");
  OddsCommand(odds, "activation", "An army's attack, or with no command its move", flags)
      .number("command", "The general's command")
      .number("--cu", "The army's CU, for its attrition")
      .flag("--bridge", "going", "bridge", "Over a land bridge")
      .flag("--mountains", "going", "mountains", "Into mountains")
      .flag("--from-mountains", "going", "from-mountains", "Out of mountains");
  OddsCommand(odds, "fleet", "A fleet's move or transport", flags)
      .number("cv", "Its command value", true)
      .number("--cu", "Its CU, for its losses");
}

}  // namespace cursus::app
