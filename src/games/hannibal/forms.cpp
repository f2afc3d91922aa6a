#include "games/hannibal/forms.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cursus/core/wording.hpp"
#include "cursus/tabletop/forms.hpp"
#include "cursus/text/tokens.hpp"
#include "games/hannibal/files.hpp"
#include "games/hannibal/rules.hpp"

namespace cursus::hannibal {
namespace {

using tabletop::count_in;
using tabletop::entry;

constexpr std::array general_keys{"general", "second_general"};

/// Every way for a battle to come about, with nobody in it yet.
std::vector<Battle> encounters() {
  std::vector<Battle> all;
  for (const Kind kind : {Kind::battle, Kind::interception, Kind::hostile_tribes, Kind::subjugation}) {
    for (const Side side : {Side{0}, Side{1}}) {
      Battle& battle = all.emplace_back(Battle{.kind = kind});
      battle.armies[0].side = kind == Kind::hostile_tribes ? tribes : side;
      battle.armies[1].side = kind == Kind::hostile_tribes ? side
                              : kind == Kind::subjugation  ? tribes
                                                           : 1 - side;
    }
  }
  return all;
}

std::string general_sentence(const General& general) {
  return general.rating == 0 ? general.name : fmt::format("a general rated {}", general.rating);
}

Field general_field(const Pack& pack, const Army& army, std::size_t rank) {
  Field field{.key = fmt::format("{}.{}", pack.id_of(army.side), general_keys.at(rank)),
              .label = rank == 0 ? "General" : "Second general",
              .kind = Field::Kind::choice,
              .choices = {{"", "None"}}};
  if (rank < army.generals.size()) field.value = general_sentence(army.generals[rank]);
  for (const GreatCaptain& captain : pack.captains) {
    if (captain.side == army.side) field.choices.push_back({captain.name, captain.name});
  }
  for (auto rating = static_cast<int>(pack.command_by_rating.size()); rating > 0; --rating)
    field.choices.push_back(
        {general_sentence({.rating = rating}), fmt::format("Tactical rating {}", rating)});
  return field;
}

GamePage::Fieldset army_fields(const Pack& pack, const Army& army) {
  const std::string prefix = pack.id_of(army.side) + ".";
  const auto figure = [](int count) { return count == 0 ? "" : std::to_string(count); };
  std::vector<Field> fields{{.key = prefix + "cu", .label = "CU in the space", .value = figure(army.cu)}};
  if (may_use(army, pack.lists[pack.elephant_list]))
    fields.push_back(
        {.key = prefix + "elephants", .label = "Of those, elephants", .value = figure(army.elephants)});
  fields.insert(fields.end(), {general_field(pack, army, 0),
                               general_field(pack, army, 1),
                               {.key = prefix + "provinces",
                                .label = "Provinces held",
                                .value = figure(army.provinces),
                                .help = "In this region"},
                               {.key = prefix + "space",
                                .label = "Controls the space",
                                .kind = Field::Kind::flag,
                                .value = army.holds_space ? "yes" : ""},
                               {.key = prefix + "numidia",
                                .label = "Controls Western or Eastern Numidia",
                                .kind = Field::Kind::flag,
                                .value = army.holds_numidia ? "yes" : ""}});
  return {pack.name_of(army.side), std::move(fields)};
}

Json army_in(const Pack& pack, Side side, const Entries& entries) {
  const std::string prefix = pack.id_of(side) + ".";
  Json army{{"cu", count_in(entries, prefix + "cu", pack.name_of(side) + "'s CU").value_or(0)}};
  for (const std::string key : {"elephants", "provinces"}) {
    if (const int count = count_in(entries, prefix + key, pack.name_of(side) + "'s " + key).value_or(0))
      army[key] = count;
  }
  for (const char* key : general_keys) {
    if (const std::string general = text::folded(entry(entries, prefix + key)); !general.empty())
      army["generals"].push_back({{"name", general}});
  }
  for (const char* key : {"space", "numidia"}) army[key] = !entry(entries, prefix + key).empty();
  return army;
}

}  // namespace

GamePage::Form set_up_form(const Pack& pack, const std::optional<Battle>& battle) {
  Field what{.key = "encounter", .label = "What happened", .kind = Field::Kind::choice};
  for (const Battle& encounter : encounters()) {
    what.choices.push_back({std::to_string(what.choices.size()), title_of(pack, encounter)});
    if (battle && battle->kind == encounter.kind && battle->armies[0].side == encounter.armies[0].side &&
        battle->armies[1].side == encounter.armies[1].side)
      what.value = what.choices.back().value;
  }
  GamePage::Form form{
      .id = "set-up",
      .fieldsets =
          {{"The encounter",
            {what,
             {.key = "at", .label = "Where", .kind = Field::Kind::text, .value = battle ? battle->at : ""},
             {.key = "failed_to_avoid",
              .label = "The defender failed to avoid battle",
              .kind = Field::Kind::flag,
              .value = battle && battle->failed_to_avoid ? "yes" : ""}}}},
      .button = "Make the battle sheet",
      .about = battle ? set_up_json(pack, *battle).dump() : "the next battle"};
  for (const Side side : {Side{0}, Side{1}}) {
    Army army{.side = side};
    for (std::size_t place = 0; battle && place < 2; ++place)
      army = battle->armies.at(place).side == side ? battle->armies.at(place) : army;
    form.fieldsets.push_back(army_fields(pack, army));
  }
  return form;
}

std::string set_up_sentences(const Pack& pack, const Entries& entries) {
  const std::vector<Battle> all = encounters();
  const auto chosen = static_cast<std::size_t>(
      count_in(entries, "encounter", "what happened").value_or(static_cast<int>(all.size())));
  if (chosen >= all.size()) throw Refusal(Cause::impossible, "Choose what happened.");
  const Battle& battle = all[chosen];
  Json set_up = set_up_json(pack, battle);
  set_up.update(
      {{"at", entry(entries, "at")}, {"failed_to_avoid", !entry(entries, "failed_to_avoid").empty()}});
  for (const Army& army : battle.armies) {
    if (army.side != tribes) set_up["armies"][pack.id_of(army.side)] = army_in(pack, army.side, entries);
  }
  return sentence_of(pack, {{"set_up", set_up}});
}

GamePage::Form lists_form(const Pack& pack, const Battle& battle) {
  GamePage::Form form{.id = "lists", .button = "Check the lists", .about = set_up_json(pack, battle).dump()};
  for (std::size_t place = 0; place < 2; ++place) {
    const Army& army = battle.armies.at(place);
    const Mix& mix = battle.mixes.at(place);
    if (army.side == tribes) continue;
    GamePage::Fieldset fieldset{
        fmt::format("{}: {} points", pack.name_of(army.side), points_of(pack, battle, army))};
    for (std::size_t list = 0; list < pack.lists.size(); ++list) {
      if (!may_use(army, pack.lists[list])) continue;
      fieldset.fields.push_back({.key = fmt::format("{}.{}", pack.id_of(army.side), pack.lists[list].id),
                                 .label = pack.lists[list].name,
                                 .value = mix.contains(list) ? std::to_string(mix.at(list)) : ""});
    }
    form.fieldsets.push_back(std::move(fieldset));
  }
  return form;
}

std::string lists_sentences(const Pack& pack, const Battle& battle, const Entries& entries) {
  Json order;
  for (const Army& army : battle.armies) {
    const std::string side = pack.id_of(army.side);
    for (const List& list : pack.lists) {
      if (const int points = count_in(entries, side + "." + list.id, list.name).value_or(0))
        order["lists"][side][list.id] = points;
    }
  }
  if (order.is_null()) throw Refusal(Cause::impossible, "Give the points to be spent on at least one list.");
  return sentence_of(pack, order);
}

GamePage::Form result_form(const Pack& pack, const Battle& battle) {
  GamePage::Form form{
      .id = "result", .button = "Enter the result", .about = set_up_json(pack, battle).dump()};
  for (const Army& army : battle.armies) {
    const std::string prefix = pack.id_of(army.side) + ".";
    form.fieldsets.push_back({pack.name_of(army.side) + " lost", tabletop::casualty_fields(prefix)});
    form.fieldsets.back().fields.front().expected = true;
    form.fieldsets.back().fields.push_back({.key = prefix + "withdrew",
                                            .label = "It withdrew, with over half its units destroyed",
                                            .kind = Field::Kind::flag});
  }
  return form;
}

std::string result_sentences(const Pack& pack, const Battle& battle, const Entries& entries) {
  Json order;
  for (const Army& army : battle.armies) {
    const std::string side = pack.id_of(army.side);
    const tabletop::Casualties lost = tabletop::casualties_in(entries, side + ".", pack.name_of(army.side));
    order["result"][side] = {{"destroyed", lost.destroyed},
                             {"one_stand", lost.one_stand},
                             {"characters", lost.characters},
                             {"general_slain", lost.general_slain},
                             {"withdrew", !entry(entries, side + ".withdrew").empty()}};
  }
  return sentence_of(pack, order);
}

}  // namespace cursus::hannibal
