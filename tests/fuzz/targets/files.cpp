// The readers of files: positions, packs and exports. What they accept must then play.

#include <algorithm>

#include "app/pack_folder.hpp"
#include "app/system.hpp"
#include "conformance/playing_club.hpp"
#include "cursus/core/bots.hpp"
#include "cursus/core/tabletop.hpp"
#include "cursus/tabletop/list_sheet.hpp"
#include "cursus/text/saved.hpp"
#include "fuzz/targets/targets.hpp"
#include "host/proof/format.hpp"
#include "support/exports.hpp"
#include "support/forgery.hpp"

namespace cursus::fuzz {
namespace {

/// Nothing if it is refused.
template <class Work>
auto unless_refused(const Work& work) -> std::optional<decltype(work())> {
  try {
    return work();
  } catch (const Refusal& refusal) {
    ensure(!std::string_view(refusal.what()).empty(), "a refusal has a cause");
    return std::nullopt;
  }
}

Json object_in(std::string_view input) {
  const auto json =
      unless_refused([&] { return parse_json(text::mended_json(text::decoded(input, "f")), "f"); });
  return json && json->is_object() ? *json : Json::object();
}

/// The small map of the manual, as the manual has it made.
Files sicily() {
  Files pack = app::choose_rules("250bc").pack;
  for (const char* name : {"drawing.json", "lists.json", "rulebook.md"}) pack.erase(name);
  for (auto& [name, content] : app::open_pack_at(CURSUS_SOURCE_DIR "/docs/examples/sicily").files)
    pack[name] = content;
  return pack;
}

/// As a host would: stored, opened again, shown, advised and resolved.
void play_a_turn(const Rules& rules, const Game& started) {
  const Json snapshot = Json::parse(started.save().dump());
  const std::unique_ptr<Game> game = rules.load(snapshot);
  ensure(game->save() == snapshot, "a snapshot opens as itself");
  const Seat seat = game->seats().at(0);
  ensure(!game->view(seat).dump().empty() && game->pages().board() != nullptr, "a game can be seen");
  static_cast<void>(game->ledger());
  if (const auto tabletop = game->pages().tabletop()) static_cast<void>(tabletop->armies(seat));
  static_cast<void>(conformance::buttons_for(*game, seat));
  if (game->over()) return;
  Sheets sheets;
  for (const Reading& reading : game->read(seat, game->advice(seat).value_or("")).orders) {
    if (!reading.at_once) sheets[seat].push_back(reading.order);
  }
  KeyedDice dice = seeded_dice(1, game->turn());
  game->resolve({.sheets = sheets, .dice = dice, .now = {}});
  static_cast<void>(rules.load(game->save()));
}

void start_and_play(const Rules& rules, const Setup& setup) {
  KeyedDice dice = seeded_dice(1, "");
  if (const auto start = unless_refused([&] { return rules.start(setup, dice); }))
    play_a_turn(rules, *start->game);
}

const std::map<std::string, std::shared_ptr<const Rules>>& rules_by_name() {
  static const auto all = [] {
    std::map<std::string, std::shared_ptr<const Rules>> read;
    for (const RuleSet& rule_set : app::rule_sets())
      read[rule_set.id] = rule_set.read_pack(rule_set.built_in_pack());
    return read;
  }();
  return all;
}

/// {"250bc": POSITION}
void read_positions(std::string_view input) {
  const Json positions = object_in(input);
  for (const auto& [name, rules] : rules_by_name()) {
    if (positions.contains(name)) start_and_play(*rules, {.position = positions.at(name)});
  }
}

std::vector<std::string> position_seeds() {
  std::vector<std::string> seeds;
  for (const char* file :
       {"samples/position", "positions/council", "positions/battle", "positions/sea-battle"}) {
    const Json position = Json::parse(
        app::read_file(CURSUS_SOURCE_DIR "/tests/games/map_campaign/reader/" + std::string(file) + ".json"));
    seeds.push_back(Json{{"250bc", position}}.dump());
    // A snapshot has the keys that people leave out.
    KeyedDice dice = seeded_dice(1, "");
    Json whole = rules_by_name().at("250bc")->start({.position = position}, dice).game->save().at("position");
    whole.erase("territories");
    seeds.push_back(Json{{"250bc", whole}}.dump());
  }
  conformance::PlayingClub club;
  for (const RuleSet& rule_set : app::rule_sets()) {
    const std::string id = club.found(rule_set);
    for (int turn = 0; turn < 3 && rule_set.id != "250bc"; ++turn) {
      club.play(id, 1);
      seeds.push_back(Json{{rule_set.id, club.open(id).game->view(coordinator_seat)}}.dump());
    }
  }
  return seeds;
}

/// {"map.json": JSON, "lists.csv": TEXT}. Anything else is taken for a spreadsheet.
void read_packs(std::string_view input) {
  const Json files = object_in(input);
  if (files.empty())
    unless_refused([&] { return tabletop::read_list_sheet(input, "f", {"home", "anywhere"}); });
  Files pack;
  for (const auto& [name, content] : files.items())
    pack[name] = content.is_string() ? content.get<std::string>() : content.dump();
  for (const RuleSet& rule_set : app::rule_sets()) {
    if (!files.contains(Json::json_pointer("/pack.json/rules")) ||
        files.at("pack.json").at("rules") != rule_set.id)
      continue;
    const auto rules = unless_refused([&] { return rule_set.read_pack(pack); });
    if (rules) start_and_play(**rules, {});
  }
}

std::string pack_seed(const Files& pack) {
  Json files;
  for (const auto& [name, content] : pack) {
    if (name != "rulebook.md") files[name] = name.ends_with(".json") ? Json::parse(content) : Json(content);
  }
  return files.dump();
}

std::vector<std::string> pack_seeds() {
  Files small = sicily();
  std::vector<std::string> seeds{pack_seed(small), small.at("lists.csv")};
  small["drawing.json"] =
      R"({"width": 900, "height": 700, "rivers": "M1 2l3 4", "bridges": [{"between": ["a", "b"],
      "line": [[1, 2], [3, 4]]}], "territories": {"gela": {"path": "M9 9l5 0 0 5z", "label": [9, 9], "radius": 5}}})";
  small["lists.json"] =
      R"({"lists": {"a": {"name": "A", "units": [{"name": "G", "kind": "general", "points": 99,
      "stands": 1, "recruit": ["home"], "command": 8}]}}})";
  seeds.push_back(pack_seed(small));
  for (const char* rules : {"rome-expands", "hannibal", "second-punic-war"}) {
    Files pack = app::choose_rules(rules).pack;
    pack.erase("drawing.json");
    seeds.push_back(pack_seed(pack));
  }
  return seeds;
}

/// The JSON library aborts on some patches, so ours applies them.
Json with_whole_snapshots(Json file) {
  Json snapshot;
  for (Json& entry : file.at("journal")) {
    if (entry.contains("snapshot")) {
      snapshot = entry.at("snapshot");
    } else {
      host::proof::apply_patch(snapshot, Input(entry.at("patch"), "f"));
    }
    entry.erase("patch");
    entry["snapshot"] = snapshot;
  }
  return file;
}

/// The hashes are put right where they can be, or nearly every input would stop at them.
void read_exports(std::string_view input) {
  auto file = unless_refused([&] { return parse_json(text::decoded(input, "f"), "f"); });
  if (!file) return;
  try {
    Json forged = *file;
    if (forged.contains("journal")) forged = testing::rehashed(with_whole_snapshots(forged));
    host::ExportFile sealed(forged);
    host::proof::seal(sealed);
    file = testing::as_json(sealed);
  } catch (const std::exception&) {
    // It is too damaged for a forger, and goes in as it is.
  }
  static const std::vector<RuleSet> rule_sets = app::rule_sets();
  static_cast<void>(host::verify(*file, rule_sets));
  unless_refused([&] { return host::read_arrival(*file, rule_sets); });
}

std::vector<std::string> export_seeds() {
  conformance::PlayingClub club;
  std::vector<std::string> seeds;
  for (const RuleSet& rule_set : app::rule_sets()) {
    Files pack = rule_set.id == "250bc" ? sicily() : rule_set.built_in_pack();
    for (const char* large : {"drawing.json", "rulebook.md"}) pack.erase(large);
    const std::string id =
        club.host.found(host::draft_campaign(rule_set, {.name = "Club", .pack = pack, .seed = 1})).campaign;
    if (rule_set.id != "rome-expands") club.play(id, 2);
    seeds.push_back(testing::as_json(host::export_whole(club.host, id)).dump());
    seeds.push_back(
        testing::as_json(host::export_record(club.host, {id, club.open(id).game->seats().at(0)})).dump());
  }
  return seeds;
}

}  // namespace

Target positions_target() { return {"positions", read_positions, position_seeds, true}; }
Target packs_target() { return {"packs", read_packs, pack_seeds, true}; }
Target exports_target() { return {"exports", read_exports, export_seeds, true}; }

}  // namespace cursus::fuzz
