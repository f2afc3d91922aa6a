#include <nlohmann/json.hpp>

#include "cursus/core/corrections.hpp"
#include "games/map_campaign/game/amend/amend.hpp"
#include "games/map_campaign/game/campaign.hpp"
#include "games/map_campaign/rules/check.hpp"

namespace cursus::map_campaign {
namespace {

using Offered = std::vector<Field::Choice>;

Field choice_field(std::string key, std::string label, Offered choices) {
  return {.key = std::move(key),
          .label = std::move(label),
          .kind = Field::Kind::choice,
          .choices = std::move(choices)};
}

Field number_field(std::string key, std::string label, std::string help = "") {
  return {.key = std::move(key), .label = std::move(label), .help = std::move(help)};
}

Offered headed_by(Offered first, const Offered& rest) {
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

Offered by_name(Offered choices) {
  std::ranges::sort(choices, {}, &Field::Choice::words);
  return choices;
}

void put_number(Json& json, const Entries& entries, const std::string& key) {
  if (!entries.at(key).empty()) json[key] = std::stoi(entries.at(key));
}

const char* list_of(ForceKind kind) {
  return std::array{"armies", "garrisons", "fleets"}.at(static_cast<std::size_t>(kind));
}

class DeskForms final : public Corrections {
 public:
  DeskForms(std::shared_ptr<const Pack> pack, State state)
      : pack_(std::move(pack)), state_(std::move(state)) {}

  [[nodiscard]] std::vector<Form> forms() const override {
    std::vector<Form> played = every_form();
    std::erase_if(played, [&](const Form& form) { return is_unplayed(form.id); });
    for (Form& form : played) {
      std::erase_if(form.fields, [&](const Field& field) { return is_unplayed(field.key); });
      for (Field& field : form.fields) {
        if (field.key == "kind" || field.key == "how")
          std::erase_if(field.choices,
                        [&](const Field::Choice& choice) { return is_unplayed(choice.value); });
      }
    }
    return played;
  }

  [[nodiscard]] Json position(std::string_view form, const Entries& shown) const override {
    Entries entries = shown;
    for (const char* unplayed : {"xp", "siege_train", "stronghold"}) entries.emplace(unplayed, "");
    if (form == "force" || form == "roster") return of_force(form, entries);
    if (form == "territory") return {{"territories", {{entries.at("place"), of_territory(entries)}}}};
    if (form == "new-force") {
      Json force{
          {"faction", entries.at("faction")}, {"at", entries.at("at")}, {"cu", needed(entries, "cu", "CU")}};
      return {{entries.at("kind"), Json::array({std::move(force)})}};
    }
    const Json court = form == "treasury" ? of_treasury(entries)
                       : form == "hand"   ? of_hand(entries)
                                          : of_ties(entries);
    return {{"factions", {{entries.at("faction"), court}}}};
  }

 private:
  /// Of a form, a field or a choice.
  [[nodiscard]] bool is_unplayed(std::string_view id) const {
    static const std::map<std::string_view, Feature> needs{
        {"hand", Feature::cards},    {"xp", Feature::experience},  {"siege_train", Feature::sieges},
        {"fleets", Feature::fleets}, {"vassal", Feature::vassals}, {"stronghold", Feature::sieges},
        {"free", Feature::vassals}};
    const auto need = needs.find(id);
    return need != needs.end() ? !pack_->has(need->second) : id == "roster" && !has_rosters(*pack_);
  }

  [[nodiscard]] std::vector<Form> every_form() const {
    const Offered unchanged{{"", "As it is"}};
    const Field faction = choice_field("faction", "Faction", factions());
    return {
        {"force",
         "A force",
         has_rosters(*pack_) ? "Leave empty what is right. The roster grows or shrinks with the CU."
                             : "Leave empty what is right.",
         {choice_field("force", "Force", forces(true)),
          choice_field("at", "Where it is", headed_by(unchanged, places(true))),
          number_field("cu", "CU", "0 removes it."), number_field("command", "Its general's command"),
          number_field("xp", "Its general's experience"),
          choice_field("siege_train", "Siege train",
                       headed_by(unchanged, {{"yes", "It has one"}, {"no", "It has none"}}))}},
        {"new-force",
         "A new force",
         has_rosters(*pack_) ? "Its general and roster are mustered as at the start." : "",
         {faction,
          choice_field("kind", "Kind", {{"armies", "Army"}, {"garrisons", "Garrison"}, {"fleets", "Fleet"}}),
          choice_field("at", "Where", places(true)), number_field("cu", "CU")}},
        {"territory",
         "A territory",
         "Leave empty what is right.",
         {choice_field("place", "Territory", places(false)),
          choice_field("owner", "Owner", headed_by({unchanged.front(), {"neutral", "Neutral"}}, factions())),
          number_field("rp", "Worth in RP"), number_field("stronghold", "Stronghold's level")}},
        {"treasury",
         "A treasury",
         "You do not see it. An amount added or taken is public, and a new total is not.",
         {faction,
          choice_field("how", "Change", {{"add", "Add"}, {"take", "Take away"}, {"set", "Set it to"}}),
          number_field("rp", "RP")}},
        {"roster",
         "A roster",
         "You do not see it. Its player is told what came of this, so ask them for the unit's id.",
         {choice_field("force", "Force", forces(false)),
          {.key = "unit",
           .label = "Unit",
           .kind = Field::Kind::text,
           .help = "Its id, such as u3, or its type."},
          number_field("xp", "That unit's experience", "Leave it empty to remove the unit."),
          choice_field("add", "Unit to add", headed_by({{"", "None"}}, unit_types())),
          number_field("cu", "The force's CU afterwards", "Only if the added unit needs more room.")}},
        {"hand",
         "A hand",
         "You do not see it, and the log does not name the card.",
         {faction,
          choice_field("how", "Change",
                       {{"draw_cards", "Draw one from the deck"},
                        {"add_cards", "Give this card"},
                        {"remove_cards", "Take this card, if it is held"}}),
          choice_field("card", "Card", headed_by({{"", "None"}}, cards()))}},
        {"alliance",
         pack_->has(Feature::vassals) ? "An alliance or a vassal" : "An alliance",
         "",
         {faction,
          choice_field("how", "Is now",
                       {{"ally", "An ally of"},
                        {"stranger", "No ally of"},
                        {"vassal", "The vassal of"},
                        {"free", "Nobody's vassal"}}),
          choice_field("other", "Other faction", factions())}},
    };
  }

  [[nodiscard]] Offered factions() const {
    Offered choices;
    for (const FactionId id : factions_in_play(state_))
      choices.push_back({(*pack_)[id].id, (*pack_)[id].name});
    return choices;
  }

  [[nodiscard]] Offered places(bool with_seas) const {
    Offered lands;
    Offered seas;
    for (const Place& place : pack_->places) {
      if (!place.out_of_play && (!place.is_sea || (with_seas && pack_->has(Feature::fleets) && !place.deep)))
        (place.is_sea ? seas : lands).push_back({place.id, place.name});
    }
    return headed_by(by_name(lands), by_name(seas));
  }

  [[nodiscard]] Offered forces(bool with_fleets) const {
    Offered choices;
    for (const Force& force : state_.forces) {
      if (force.kind == ForceKind::fleet && !with_fleets) continue;
      const std::string where =
          force.kind == ForceKind::garrison ? "" : " in " + place_name(*pack_, force.at);
      choices.push_back({force_key(*pack_, force.ref()),
                         fmt::format("{}, {} CU{}", full_name(*pack_, force.ref()), force.cu, where)});
    }
    return choices;
  }

  [[nodiscard]] Offered unit_types() const {
    Offered choices;
    for (const FactionId id : factions_in_play(state_)) {
      for (const tabletop::UnitType& type : (*pack_)[id].list.units)
        choices.push_back(
            {type.name, fmt::format("{}: {}, {} points", (*pack_)[id].name, type.name, type.points)});
    }
    return choices;
  }

  [[nodiscard]] Offered cards() const {
    Offered choices;
    for (const auto& card : pack_->cards) choices.push_back({card.id, card.name});
    return by_name(choices);
  }

  static int needed(const Entries& entries, const std::string& key, std::string_view words) {
    if (entries.at(key).empty()) refuse("Say how many {}.", words);
    return std::stoi(entries.at(key));
  }

  static void put_roster(Json& force, const Entries& entries) {
    const std::string& unit = entries.at("unit");
    if (unit.empty() && !entries.at("xp").empty()) refuse("Say which unit has that experience.");
    if (!unit.empty() && entries.at("xp").empty()) force["remove_units"].push_back(unit);
    if (!entries.at("xp").empty()) force["unit_xp"][unit] = std::stoi(entries.at("xp"));
    if (!entries.at("add").empty()) force["add_units"].push_back(Json{{"type", entries.at("add")}});
  }

  void put_particulars(Json& force, ForceKind kind, const Entries& entries) const {
    Json general;
    put_number(general, entries, "command");
    put_number(general, entries, "xp");
    const std::string& train = entries.at("siege_train");
    if (kind != ForceKind::army && (!general.is_null() || !train.empty()))
      refuse("Only an army has a general{}.", pack_->has(Feature::sieges) ? " or a siege train" : "");
    if (!general.is_null()) force["general"] = general;
    if (!train.empty()) force["siege_train"] = train == "yes";
    if (entries.at("at").empty()) return;
    if (kind == ForceKind::garrison) refuse("A garrison cannot be moved. Remove it, and place a new one.");
    force["at"] = entries.at("at");
  }

  [[nodiscard]] Json of_force(std::string_view form, const Entries& entries) const {
    const ForceRef ref = force_from_id(*pack_, entries.at("force"), {}).value();
    Json force{{"faction", (*pack_)[ref.faction].id}};
    const bool garrison = ref.kind == ForceKind::garrison;
    force[garrison ? "at" : "name"] = garrison ? (*pack_)[ref.at].id : force_id(*pack_, ref);
    put_number(force, entries, "cu");
    form == "roster" ? put_roster(force, entries) : put_particulars(force, ref.kind, entries);
    return {{list_of(ref.kind), Json::array({std::move(force)})}};
  }

  static Json of_territory(const Entries& entries) {
    Json territory = Json::object();
    if (const std::string& owner = entries.at("owner"); !owner.empty())
      territory["owner"] = owner == "neutral" ? Json() : Json(owner);
    put_number(territory, entries, "rp");
    put_number(territory, entries, "stronghold");
    return territory;
  }

  static Json of_treasury(const Entries& entries) {
    const int rp = needed(entries, "rp", "RP");
    const std::string& how = entries.at("how");
    return {{how == "set" ? "rp" : "add_rp", how == "take" ? -rp : rp}};
  }

  static Json of_hand(const Entries& entries) {
    const std::string& how = entries.at("how");
    const std::string& card = entries.at("card");
    if (how == "draw_cards" && !card.empty())
      refuse("A card from the deck cannot be chosen. Give it, or choose none.");
    if (how == "draw_cards") return {{how, 1}};
    if (card.empty()) refuse("Say which card.");
    return {{how, Json::array({card})}};
  }

  [[nodiscard]] Json of_ties(const Entries& entries) const {
    const std::string& how = entries.at("how");
    if (how == "free" || how == "vassal")
      return {{"vassal_of", how == "free" ? Json() : Json(entries.at("other"))}};
    const std::set<FactionId>& allies =
        state_[find_id(pack_->factions, entries.at("faction")).value()].allies;
    std::vector<Seat> named = seats_of(*pack_, {allies.begin(), allies.end()});
    std::erase(named, entries.at("other"));
    if (how == "ally") named.push_back(entries.at("other"));
    return {{"allies", named}};
  }

  std::shared_ptr<const Pack> pack_;
  State state_;
};

}  // namespace

std::shared_ptr<const Corrections> MapCampaign::corrections() const {
  return with_mend_forms(std::make_shared<DeskForms>(pack_, state_), pack_);
}

}  // namespace cursus::map_campaign
