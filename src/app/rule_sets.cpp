#include "app/rule_sets.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "app/pack_folder.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/games/hannibal.hpp"
#include "cursus/games/map_campaign.hpp"
#include "cursus/games/rome_expands.hpp"
#include "cursus/games/second_punic_war.hpp"
#include "cursus/packs/built_in.hpp"
#include "cursus/packs/check.hpp"

namespace cursus::app {

std::vector<RuleSet> rule_sets() {
  return {map_campaign::rule_set(), rome_expands::rule_set(), hannibal::rule_set(),
          second_punic_war::rule_set()};
}

packs::Opened open_rules(const std::string& id_or_path) {
  const std::vector<RuleSet> known = rule_sets();
  const std::vector<packs::BuiltIn> built_in = packs::built_in_packs(known);
  std::vector<std::string_view> ids;
  for (const packs::BuiltIn& pack : built_in) {
    if (pack.id == id_or_path) return {.files = *pack.files};
    ids.emplace_back(pack.id);
  }
  if (std::error_code unreadable; !std::filesystem::exists(id_or_path, unreadable)) {
    throw Refusal(Cause::not_found, fmt::format("\"{}\" is neither a rule set nor a folder or a zip.{}",
                                                id_or_path, hint(id_or_path, ids)));
  }
  packs::Opened pack = open_pack_at(id_or_path);
  if (!pack.files.contains("pack.json") && !stops_play(pack.faults)) {
    throw Refusal(Cause::not_found,
                  fmt::format("{} is not a rule pack: it has no pack.json, and no places.csv.", id_or_path));
  }
  return pack;
}

ChosenRules choose_rules(const std::string& id_or_path) {
  const std::vector<RuleSet> known = rule_sets();
  for (const packs::BuiltIn& named : packs::built_in_packs(known)) {
    if (named.id == id_or_path) return {.rule_set = *named.engine, .pack = *named.files};
  }
  packs::Opened pack = open_rules(id_or_path);
  const packs::Report report = packs::read_and_check(pack, known);
  for (const Fault& fault : report.faults) {
    if (fault.warning) fmt::print(stderr, "Warning: {}\n", fault.words());
  }
  if (!report.rules) throw FaultyPack(report.faults);
  return {.rule_set = packs::engine_of(pack.files, known), .pack = std::move(pack.files)};
}

}  // namespace cursus::app
