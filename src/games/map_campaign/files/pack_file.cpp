#include "games/map_campaign/files/pack_file.hpp"

#include <nlohmann/json.hpp>

#include "cursus/core/pack_file.hpp"
#include "games/map_campaign/files/options.hpp"
#include "games/map_campaign/files/pack_faults.hpp"
#include "games/map_campaign/reader/words/lexicon.hpp"

namespace cursus::map_campaign {
namespace {

constexpr int pack_format = 1;

Settings read_settings(const Pack& pack, const Input& input) {
  Settings settings;
  for (const auto& [key, value] : input.members()) {
    settings[key] = value.json().is_number_integer() ? value.json().dump() : value.text();
    try {
      Options unused;
      set_option(pack, unused, key, settings[key]);
    } catch (const Refusal& refusal) {
      value.refuse(refusal.what());
    }
  }
  return settings;
}

void check_victory_of(const Pack& pack, const std::string& preset, const Input& input) {
  try {
    require_victory_in_reach(pack, choose_options(pack, preset, {}));
  } catch (const Refusal& refusal) {
    input.find("victory").value_or(input).refuse(refusal.what());
  }
}

Pack read_pack_in_full(const Files& files) {
  const PackFile manifest_file(files, "pack.json");
  const Input manifest = manifest_file.input();
  require_format(manifest, pack_format);
  manifest.only(
      {"rules", "format", "name", "options", "presets", "calendar", "words", "without", "warmaster"});

  Pack pack{.name = manifest.at("name").text()};
  read_tables(PackFile(files, "tables.json").input(), pack);
  read_calendar(manifest, pack);
  read_map(PackFile(files, "map.json").input(), pack);
  const PackFile costs(files, "costs.json");
  read_factions(PackFile(files, "factions.json").input(), costs.input(), read_lists(files, pack), pack);
  read_cards(PackFile(files, "cards.json").input(), costs.input(), pack);
  fit_to_lists(pack);
  read_without(manifest, pack);
  read_words(manifest, pack);
  pack.rulebook = (files.contains("rulebook.md") ? files : embedded::pack_250bc()).at("rulebook.md");
  if (const auto text = files.find("house-rules.md"); text != files.end()) pack.house_rules = text->second;

  pack.options = read_settings(pack, manifest.at("options"));
  if (!pack.options.contains("victory"))
    manifest.at("options").refuse("\"victory\" is missing.", Cause::malformed);
  check_victory_of(pack, "", manifest.at("options"));
  for (const auto& [name, preset] : manifest.members("presets")) {
    pack.presets[name] = read_settings(pack, preset);
    check_victory_of(pack, name, preset);
  }
  pack.lexicon = std::make_shared<reader::Lexicon>(reader::lexicon_of(pack));
  read_set_ups(files, pack);
  return pack;
}

}  // namespace

Pack read_pack(const Files& files) { return read_finding_faults(files, read_pack_in_full); }

}  // namespace cursus::map_campaign
