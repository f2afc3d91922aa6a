// The desk's forms for mending the pack.

#include <nlohmann/json.hpp>

#include "games/map_campaign/files/costs.hpp"
#include "games/map_campaign/files/mends.hpp"
#include "games/map_campaign/game/amend/amend.hpp"
#include "games/map_campaign/rules/check.hpp"

namespace cursus::map_campaign {
namespace {

Field picker(std::string key, std::string label, std::vector<Field::Choice> choices,
             std::string_view first = "Choose one") {
  std::ranges::sort(choices, {}, &Field::Choice::words);
  choices.insert(choices.begin(), {"", std::string(first)});
  return {std::move(key), std::move(label), Field::Kind::choice, "", std::move(choices)};
}

Field typed_field(std::string key, std::string label, std::string help = "") {
  return {std::move(key), std::move(label), Field::Kind::text, "", {}, std::move(help)};
}

const std::string& filled_in(const Entries& entries, const std::string& key, std::string_view words) {
  if (entries.at(key).empty()) refuse("Give {}.", words);
  return entries.at(key);
}

/// "3 RP", or "2 to 3 RP" where factions differ.
std::string present_cost(const Pack& pack, std::string_view key) {
  std::set<int> figures;
  for (const Faction& faction : pack.factions) {
    for (const auto& [name, figure] : costs_in(faction.traits)) {
      if (name == key) figures.insert(figure);
    }
  }
  return figures.size() == 1 ? fmt::format("{} RP", *figures.begin())
                             : fmt::format("{} to {} RP", *figures.begin(), *figures.rbegin());
}

std::vector<Corrections::Form> mend_forms(const Pack& pack) {
  std::vector<Field::Choice> places;
  std::vector<Field::Choice> factions;
  std::vector<Field::Choice> prices;
  for (const Place& place : pack.places) {
    if (!place.out_of_play) places.push_back({place.id, place.name});
  }
  for (const Faction& faction : pack.factions) factions.push_back({faction.id, faction.name});
  for (const CostInPlay& price : prices_in_play(pack)) {
    prices.push_back(
        {std::string(price.key),
         fmt::format("{} (now {})", capitalised(std::string(price.words)), present_cost(pack, price.key))});
  }
  const std::string old_name = "Orders that use the old name are still understood.";
  std::vector<Corrections::Form> forms{
      {"place-name",
       "A place's name",
       old_name,
       {picker("place", "Place", places), typed_field("name", "Its new name")}},
      {"border",
       "A border",
       "Anyone whose sealed order this spoils is told in private.",
       {picker("place", "Place", places),
        {"change",
         "Change",
         Field::Kind::choice,
         "",
         {{"add_borders", "Now borders"}, {"remove_borders", "No longer borders"}}},
        picker("other", "Other place", places)}},
      {"faction-name",
       "A faction's name or colour",
       "Leave empty what is right. " + old_name,
       {picker("faction", "Faction", factions), typed_field("name", "Its new name"),
        typed_field("adjective", "Its new adjective"),
        typed_field("colour", "Its new colour", "Write it like #b03a2e.")}},
      {"cost",
       "A cost",
       "It holds from now on, for sealed orders too.",
       {picker("price", "The cost of", prices),
        picker("faction", "For", factions, "Every faction"),
        {.key = "rp", .label = "RP"}}}};
  for (Corrections::Form& form : forms) form.mends = true;
  return forms;
}

/// Empty for a form that is not a mend's.
Json mend_from_form(std::string_view form, const Entries& entries) {
  Json mend = Json::object();
  if (form == "place-name") {
    mend["places"][filled_in(entries, "place", "the place")]["name"] =
        filled_in(entries, "name", "its new name");
  } else if (form == "border") {
    mend["places"][filled_in(entries, "place", "the place")][entries.at("change")].push_back(
        filled_in(entries, "other", "the other place"));
  } else if (form == "faction-name") {
    Json& faction = mend["factions"][filled_in(entries, "faction", "the faction")] = Json::object();
    for (const char* key : {"name", "adjective", "colour"}) {
      if (!entries.at(key).empty()) faction[key] = entries.at(key);
    }
  } else if (form == "cost") {
    Json& whose = entries.at("faction").empty() ? mend : mend["factions"][entries.at("faction")];
    whose["costs"][filled_in(entries, "price", "the cost that changes")] =
        std::stoi(filled_in(entries, "rp", "the number of RP"));
  }
  return mend;
}

class MendForms final : public Corrections {
 public:
  MendForms(std::shared_ptr<const Corrections> others, std::shared_ptr<const Pack> pack)
      : others_(std::move(others)), pack_(std::move(pack)) {}

  [[nodiscard]] std::vector<Form> forms() const override {
    std::vector<Form> all = others_->forms();
    std::ranges::move(mend_forms(*pack_), std::back_inserter(all));
    return all;
  }

  [[nodiscard]] Json position(std::string_view form, const Entries& entries) const override {
    const Json mend = mend_from_form(form, entries);
    return mend.empty() ? others_->position(form, entries) : mend;
  }

 private:
  std::shared_ptr<const Corrections> others_;
  std::shared_ptr<const Pack> pack_;
};

}  // namespace

std::shared_ptr<const Corrections> with_mend_forms(std::shared_ptr<const Corrections> others,
                                                   std::shared_ptr<const Pack> pack) {
  return std::make_shared<MendForms>(std::move(others), std::move(pack));
}

}  // namespace cursus::map_campaign
