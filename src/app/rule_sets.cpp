#include "app/rule_sets.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "app/pack_folder.hpp"
#include "app/saved_files.hpp"
#include "cursus/core/pack_file.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/games/hannibal.hpp"
#include "cursus/games/map_campaign.hpp"
#include "cursus/games/rome_expands.hpp"
#include "cursus/games/second_punic_war.hpp"

namespace cursus::app {

std::vector<RuleSet> rule_sets() {
  return {map_campaign::rule_set(), rome_expands::rule_set(), hannibal::rule_set(),
          second_punic_war::rule_set()};
}

ChosenRules choose_rules(const std::string& id_or_folder) {
  const std::vector<RuleSet> known = rule_sets();
  std::vector<std::string_view> ids;
  for (const RuleSet& rule_set : known) {
    if (rule_set.id == id_or_folder) return {.rule_set = rule_set, .pack = rule_set.built_in_pack()};
    ids.emplace_back(rule_set.id);
  }
  const std::filesystem::path folder = id_or_folder;
  if (std::error_code unreadable; !std::filesystem::is_directory(folder, unreadable)) {
    throw Refusal(Cause::not_found, fmt::format("\"{}\" is neither a rule set nor a folder.{}", id_or_folder,
                                                hint(id_or_folder, ids)));
  }
  Files pack = read_pack_folder(folder);
  if (!pack.contains("pack.json"))
    throw Refusal(Cause::not_found, fmt::format("{} is not a rule pack: it has no pack.json.", id_or_folder));
  const RuleSet& engine = known.at(
      naming_lines(pack, [&] { return PackFile(pack, "pack.json").input().at("rules").one_of(ids); }));
  refuse_misnamed_files(pack, engine.built_in_pack());
  return {.rule_set = engine, .pack = std::move(pack)};
}

}  // namespace cursus::app
