#include "games/map_campaign/game/tabletop/tabletop.hpp"

#include "cursus/core/strings.hpp"
#include "cursus/text/numbers.hpp"
#include "games/map_campaign/game/campaign.hpp"

namespace cursus::map_campaign {
namespace {

/// A row's key is "rome/u1", "rome/points", or at sea "rome".
Json result_of_answer(const BattleAnswer& answer) {
  if (answer.choice.empty()) refuse("Say who won, or that it was a draw.");
  Json result{{"losses", Json::array()}};
  if (answer.choice != "draw") result["winner"] = answer.choice;
  for (const auto& [key, lost] : answer.losses) {
    if (lost == 0) continue;
    const std::size_t slash = key.find('/');
    if (key.ends_with("/points")) {
      result["losses"].push_back({{"faction", key.substr(0, slash)}, {"points", lost}});
      continue;
    }
    result["losses"].push_back(
        slash == std::string::npos
            ? Json{{"faction", key}, {"count", lost}}
            : Json{{"faction", key.substr(0, slash)}, {"unit", key.substr(slash + 1)}, {"stands", lost}});
  }
  result["no_losses"] = result["losses"].empty();
  return result;
}

/// The choice is the other faction, and the text the points.
Json raid_of_answer(const BattleAnswer& answer) {
  if (answer.choice.empty()) refuse("Choose the other player in the raid.");
  Json order{{"verb", answer.action}, {"faction", answer.choice}};
  if (answer.action != "raid" || answer.text.empty()) return order;
  const std::optional<int> points = text::number_from_digits(answer.text);
  if (!points) refuse("Give the points of each side as a whole number, not {}.", quoted_briefly(answer.text));
  order["points"] = *points;
  return order;
}

class CampaignTable final : public Tabletop {
 public:
  CampaignTable(std::shared_ptr<const Pack> pack, State state)
      : pack_(std::move(pack)), state_(std::move(state)) {}

  [[nodiscard]] Json armies(std::string_view reader) const override {
    return armies_page(*pack_, state_, faction_of(reader));
  }
  [[nodiscard]] Json picker(std::string_view reader, const Selection& selection) const override {
    return picker_page(*pack_, state_, faction_of(reader), selection);
  }
  [[nodiscard]] Json cards(std::string_view reader) const override {
    return cards_page(*pack_, state_, faction_of(reader));
  }
  [[nodiscard]] Json roll_of_honour() const override { return roll_of_honour_page(*pack_, state_); }
  [[nodiscard]] std::vector<std::string> petition_words() const override { return {"laurels", "laurel"}; }
  [[nodiscard]] std::string treasury(std::string_view reader) const override {
    return fmt::format("{} RP", state_[faction_of(reader)].rp);
  }
  [[nodiscard]] std::string battle_of(std::string_view prompt) const override {
    for (const std::string_view kind :
         {"result/", "confirm/", "ruling/", "deputy/", "laurels/", "losses/", "date/"}) {
      if (prompt.starts_with(kind)) return std::string(prompt.substr(kind.size()));
    }
    return "";
  }
  [[nodiscard]] Json battles(std::string_view reader) const override {
    return battles_page(*pack_, state_, reader);
  }
  [[nodiscard]] Json battle(std::string_view reader, std::string_view id) const override {
    return battle_page(*pack_, state_, reader, id);
  }

  [[nodiscard]] std::string naming(std::string_view id, std::string_view name) const override {
    if (is_blank(name)) refuse("Type the name first.");
    if (name.find_first_of("\r\n") != std::string_view::npos) refuse("A name is one line.");
    return sentence_for({*pack_, state_, std::nullopt}, {Name{std::string(id), std::string(trimmed(name))}});
  }

  [[nodiscard]] Json order_for(const BattleAnswer& answer) const override {
    const std::string& action = answer.action;
    if (action == "raid" || action == "call_off_raid") return raid_of_answer(answer);
    Json order{{"verb", action}, {"battle", answer.battle}};
    if (action == "report" || action == "correct") order["result"] = result_of_answer(answer);
    if (action == "uphold" || action == "dice" || action == "correct") {
      order.update({{"verb", "ruling"}, {"verdict", action}});
    } else if (action == "dispute") {
      order["reason"] = answer.text;
    } else if (action == "laurels") {
      order["text"] = answer.text;
    } else if (action == "stand_in") {
      order["seat"] = answer.choice;
    } else if (action == "deputy") {
      order["faction"] = answer.choice;
    } else if (action == "propose_date") {
      if (answer.choice.empty()) refuse("Choose a day first.");
      order["date"] = answer.choice;
    } else if (!contains(std::array{"report", "confirm", "roll", "put_off", "concede", "withdraw",
                                    "accept_date", "decline_date"},
                         action)) {
      throw Refusal(Cause::malformed, "The form does not say what to do about the battle.");
    }
    return order;
  }

 private:
  [[nodiscard]] FactionId faction_of(std::string_view reader) const {
    if (const auto faction = find_id(pack_->factions, reader)) return *faction;
    throw Refusal(Cause::forbidden, "Only a faction has rosters and cards.");
  }

  std::shared_ptr<const Pack> pack_;
  State state_;
};

}  // namespace

std::shared_ptr<const Tabletop> MapCampaign::tabletop() const {
  return std::make_shared<CampaignTable>(pack_, state_);
}

}  // namespace cursus::map_campaign
