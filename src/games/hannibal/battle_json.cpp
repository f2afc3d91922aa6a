// The parts of a battle, as orders and positions both have them.

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "games/hannibal/files.hpp"
#include "games/hannibal/rules.hpp"

namespace cursus::hannibal {
namespace {

constexpr int any_count = 9999;

std::string short_name(const Input& input, std::string_view key) {
  constexpr std::size_t longest = 80;
  std::string name = input.text_or(key, "");
  if (count_letters(name) > longest || name.find_first_of("\r\n") != std::string::npos)
    throw Refusal(Cause::impossible,
                  fmt::format("{} is too long for a name, which is one line of {} letters at most.",
                              quoted_briefly(name), longest));
  return name;
}

void read_army(const Input& input, Army& army) {
  input.only({"cu", "elephants", "generals", "space", "provinces", "numidia"});
  army.cu = input.number_or("cu", 0, 0, any_count);
  army.elephants = input.number_or("elephants", 0, 0, any_count);
  for (const Input& general : input.items("generals")) {
    general.only({"name", "rating"});
    army.generals.push_back({short_name(general, "name"), general.number_or("rating", 0, 0, any_count)});
  }
  army.holds_space = input.flag("space");
  army.provinces = input.number_or("provinces", 0, 0, any_count);
  army.holds_numidia = input.flag("numidia");
}

}  // namespace

Side side_in(const Pack& pack, const Input& input) {
  return input.one_of({pack.sides[0].seat, pack.sides[1].seat, "tribes"});
}

std::vector<std::pair<std::string, Input>> by_side(const Pack& pack, const Input& input,
                                                   std::string_view key) {
  if (const auto object = input.find(key)) object->only({pack.sides[0].seat, pack.sides[1].seat, "tribes"});
  return input.members(key);
}

Json set_up_json(const Pack& pack, const Battle& battle) {
  Json json{{"kind", kind_ids.at(static_cast<std::size_t>(battle.kind))},
            {"at", battle.at},
            {"attacker", pack.id_of(battle.armies[0].side)},
            {"defender", pack.id_of(battle.armies[1].side)},
            {"failed_to_avoid", battle.failed_to_avoid}};
  for (const Army& army : battle.armies) {
    if (army.side == tribes) continue;
    Json generals = Json::array();
    for (const General& general : army.generals)
      generals.push_back({{"name", general.name}, {"rating", general.rating}});
    json["armies"][pack.id_of(army.side)] = {{"cu", army.cu},
                                             {"elephants", army.elephants},
                                             {"generals", std::move(generals)},
                                             {"space", army.holds_space},
                                             {"provinces", army.provinces},
                                             {"numidia", army.holds_numidia}};
  }
  return json;
}

std::size_t place_in(const Pack& pack, const Battle& battle, const std::string& id) {
  for (std::size_t place = 0; place < 2; ++place) {
    if (pack.id_of(battle.armies.at(place).side) == id) return place;
  }
  throw Refusal(Cause::impossible, fmt::format("{} has no part in this battle: {}.",
                                               quoted_briefly(capitalised(id)), title_of(pack, battle)));
}

Battle read_set_up(const Pack& pack, const Input& input) {
  input.only({"kind", "at", "attacker", "defender", "failed_to_avoid", "armies"});
  Battle battle{.kind = static_cast<Kind>(input.at("kind").one_of({kind_ids.begin(), kind_ids.end()})),
                .at = short_name(input, "at"),
                .failed_to_avoid = input.flag("failed_to_avoid")};
  battle.armies[0].side = side_in(pack, input.at("attacker"));
  battle.armies[1].side = side_in(pack, input.at("defender"));
  for (const auto& [side, army] : by_side(pack, input, "armies"))
    read_army(army, battle.armies.at(place_in(pack, battle, side)));
  return battle;
}

Mix read_mix(const Pack& pack, const Input& input) {
  std::vector<std::string_view> ids;
  ids.reserve(pack.lists.size());
  for (const List& list : pack.lists) ids.emplace_back(list.id);
  input.only(ids);
  Mix mix;
  for (std::size_t list = 0; list < ids.size(); ++list) {
    if (const int points = input.number_or(ids[list], 0, 0, 10'000'000); points > 0) mix[list] = points;
  }
  return mix;
}

Losses read_losses(const Input& input) {
  input.only({"destroyed", "one_stand", "characters", "general_slain", "withdrew"});
  const tabletop::Casualties casualties = tabletop::read_casualties(input);
  return {casualties, input.flag("withdrew") || casualties.general_slain};
}

}  // namespace cursus::hannibal
