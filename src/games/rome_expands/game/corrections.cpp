// The desk's forms for amending a position.

#include "games/rome_expands/game/game.hpp"
#include "games/rome_expands/pages/pages.hpp"

namespace cursus::rome_expands {
namespace {

class Forms final : public Corrections {
 public:
  explicit Forms(State state) : state_(std::move(state)) {}

  [[nodiscard]] std::vector<Form> forms() const override {
    Field place{.key = "at", .label = "Place", .kind = Field::Kind::choice, .choices = {{"", "Where it is"}}};
    for (const Place& one : state_.pack->places) {
      if (one.ground != Ground::sea) place.choices.push_back({one.id, one.name});
    }
    const Field card{
        "card",
        "Card",
        Field::Kind::choice,
        "capital",
        {{"capital", "The capital"}, {"0", "The first territory card"}, {"1", "The second territory card"}}};
    const Field how{"how",
                    "They are",
                    Field::Kind::choice,
                    "none",
                    {{"none", "Neither at war nor in treaty"},
                     {"wars", "At war"},
                     {"pacts", "In a non-aggression pact"},
                     {"allies", "Allied"}}};
    const Field nation = nation_field(state_, "nation", "Nation");
    return {
        {"army",
         "An army",
         "What is left blank stays as it is.",
         {nation, place, {"elements", "Elements, with the general"}, {"mounted", "Of them mounted"}}},
        {"points",
         "A nation's points",
         "Without the closing points for cards.",
         {nation, {"points", "Points"}}},
        {"card",
         "A territory card",
         "",
         {nation_field(state_, "nation", "Country"), card, nation_field(state_, "other", "Held by")}},
        {"relation", "A war or a treaty", "", {nation, nation_field(state_, "other", "Other nation"), how}}};
  }

  [[nodiscard]] Json position(std::string_view form, const Entries& entries) const override {
    const NationId nation = nation_in(state_, entries, "nation");
    const std::string& id = state_.nation(nation).id;
    if (form == "army") {
      Json army{{"faction", id}};
      if (!entries.at("at").empty()) army["at"] = entries.at("at");
      for (const char* key : {"elements", "mounted"}) {
        if (!entries.at(key).empty()) army[key] = std::stoi(entries.at(key));
      }
      return {{"armies", Json::array({army})}};
    }
    if (form == "points") {
      if (entries.at("points").empty()) throw Refusal(Cause::impossible, "Give the nation's points.");
      return {{"factions", {{id, {{"points", std::stoi(entries.at("points"))}}}}}};
    }
    const NationId other = nation_in(state_, entries, "other");
    return form == "card" ? with_card(nation, entries.at("card"), other)
                          : with_relation(nation, entries.at("how"), other);
  }

  [[nodiscard]] bool is_at_convention(std::string_view game_page) const override {
    const Options& options = state_.options;
    return game_page == "convention" ||
           (options.open_cards && !options.decision_hours && !options.battle_hours);
  }

 private:
  [[nodiscard]] Json with_card(NationId country, const std::string& card, NationId holder) const {
    auto holders = state_[country].holders;
    holders.at(card == "capital" ? 0 : card == "0" ? 1 : 2) = holder;
    return {{"territories",
             {{state_.nation(country).id,
               {{"owner", state_.nation(holders[0]).id},
                {"cards", seats_of(*state_.pack, {holders[1], holders[2]})}}}}}};
  }

  [[nodiscard]] Json with_relation(NationId nation, const std::string& chosen_list, NationId other) const {
    Json lists;
    for (const auto& [key, how] : relation_keys) {
      std::vector<NationId> others = related(state_, nation, how);
      std::erase(others, other);
      if (key == chosen_list) others.push_back(other);
      lists[key] = seats_of(*state_.pack, others);
    }
    return {{"factions", {{state_.nation(nation).id, lists}}}};
  }

  State state_;
};

}  // namespace

std::shared_ptr<const Corrections> corrections_of(State state) {
  return std::make_shared<Forms>(std::move(state));
}

}  // namespace cursus::rome_expands
