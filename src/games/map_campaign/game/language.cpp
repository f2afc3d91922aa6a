#include <nlohmann/json.hpp>

#include "cursus/core/tabletop.hpp"
#include "cursus/tabletop/order_words.hpp"
#include "games/map_campaign/bot/bot.hpp"
#include "games/map_campaign/files/order_json.hpp"
#include "games/map_campaign/game/campaign.hpp"
#include "games/map_campaign/orders/lasting.hpp"
#include "games/map_campaign/orders/table.hpp"
#include "games/map_campaign/sheet/review.hpp"
#include "games/map_campaign/sheet/without.hpp"

// The campaign's orders, between English, JSON and their types.
namespace cursus::map_campaign {

Instructions MapCampaign::read(std::string_view writer, std::string_view text,
                               const std::vector<Json>& standing) const {
  const std::optional<FactionId> faction = actor_named(writer).faction;
  std::vector<Order> sheet;
  sheet.reserve(standing.size());
  for (const Json& order : standing) sheet.push_back(read_order(*pack_, faction, Input(order, "An order")));
  const Script script = read_script(*pack_, state_, faction, text, sheet);
  Instructions instructions{{}, script.warnings, script.no_orders, script.cancels_all, script.retracts_last};
  for (const Order& order : script.doubted)
    instructions.doubted.push_back(order_json(*pack_, faction, order));
  instructions.remarks = script.remarks;
  instructions.answers = script.answers;
  instructions.later = script.later;
  for (const RepeatedOrders& again : script.repeats) {
    Repeat& repeat = instructions.repeats.emplace_back(Repeat{again.source});
    for (const ForceRef& force : again.forces) {
      for (const Deed& deed : {Deed(Hold{force}), Deed(Evade{force}), Deed(Build{force})})
        std::ranges::move(map_campaign::matter_of({*pack_, state_, faction}, {deed}).keys,
                          std::back_inserter(repeat.keys));
    }
  }
  for (const Sentence& sentence : script.sentences) {
    const std::optional<Order>& order = sentence.withdrawn ? sentence.withdrawn : sentence.order;
    instructions.lines.push_back({.source = sentence.source,
                                  .order = order ? order_json(*pack_, faction, *order) : Json(),
                                  .problem = sentence.problem,
                                  .in_addition = sentence.in_addition,
                                  .withdraws = sentence.withdrawn.has_value(),
                                  .suggestions = suggestions_of({*pack_, state_, faction}, sentence.offers)});
    // Nobody is told how to write an order that the campaign does not have.
    if (sentence.problem.empty() || !why_not_played(*pack_, sentence.problem)) continue;
    if (auto why = why_not_played(*pack_, sentence.source))
      instructions.lines.back().problem = std::move(*why);
  }
  return instructions;
}

Receipt MapCampaign::review(std::string_view writer, const Instructions& instructions) const {
  const Actor actor = actor_named(writer);
  Script script{{}, instructions.warnings, instructions.no_orders, instructions.cancels_all};
  script.remarks = instructions.remarks;
  script.answers = instructions.answers;
  for (const Instruction& line : instructions.lines) {
    const Input input(line.order, fmt::format("orders[{}]", script.sentences.size()));
    script.sentences.push_back({.source = line.source, .problem = line.problem, .id = line.id});
    for (const Suggestion& offer : line.suggestions)
      script.sentences.back().offers.push_back(
          read_order(*pack_, actor.faction, Input(offer.order, "An offer")));
    if (line.is_to_be_checked()) script.sentences.back().order = read_order(*pack_, actor.faction, input);
  }
  for (const Repeat& repeat : instructions.repeats)
    script.sentences.push_back(
        {.source = repeat.source, .problem = "Last turn's orders cannot be repeated here. Write them out."});
  for (const LaterPart& part : instructions.later) {
    script.sentences.push_back(
        {.source = part.source,
         .problem = fmt::format("This is for {}, and cannot be lodged from here.", turn_title(part.turn))});
  }
  return map_campaign::review(*pack_, state_, actor, std::move(script));
}

std::string MapCampaign::sentence_for(std::string_view writer, const Json& order) const {
  const Author author{*pack_, state_, actor_named(writer).faction};
  return map_campaign::sentence_for(author, read_order(*pack_, author.faction, Input(order, "The order")));
}

Matter MapCampaign::matter_of(std::string_view writer, const Json& order) const {
  const Author author{*pack_, state_, actor_named(writer).faction};
  return map_campaign::matter_of(author, read_order(*pack_, author.faction, Input(order, "The order")));
}

bool MapCampaign::lasts(std::string_view writer, const Json& order) const {
  return read_order(*pack_, actor_named(writer).faction, Input(order, "The order")).lasting.any();
}

Sequel MapCampaign::sequel_of(std::string_view writer, const Json& order, const Events& seen) const {
  const Author author{*pack_, state_, actor_named(writer).faction};
  NextPart next = next_part(author, read_order(*pack_, author.faction, Input(order, "The order")), seen);
  return {next.order ? order_json(*pack_, author.faction, *next.order) : Json(), next.waits,
          std::move(next.why)};
}

std::vector<Json> MapCampaign::orders_of_silence(std::string_view seat) const {
  const std::optional<FactionId> faction = actor_named(seat).faction;
  std::vector<Json> orders;
  if (!faction || !belongs_to_turn(Ally{}, state_.season())) return orders;
  for (const FactionId ally : state_[*faction].allies)
    orders.push_back(order_json(*pack_, faction, {Ally{ally}}));
  return orders;
}

bool MapCampaign::is_like_turn(std::string_view name) const {
  State then = state_;
  then.turn = turn_from_id(*pack_, name).value_or(state_.turn);
  return (then.season() == Season::council) == (state_.season() == Season::council);
}

OrderWords MapCampaign::order_words() const {
  OrderWords words = cursus::tabletop::common_order_words();
  words.anywhere.insert(words.anywhere.end(), {"cu", "cus", "rp"});
  words.how_to_amend =
      !pack_->has(Feature::cards)
          ? R"(An order replaces an earlier one on the same matter, such as that force's order, and any other is added. "Cancel Army-1's order" takes one back, and "Cancel all orders" clears the sheet.)"
          : R"(An order replaces an earlier one on the same matter, such as that force's order or the turn's card, and any other is added. "Cancel Army-1's order" takes one back, and "Cancel all orders" clears the sheet.)";
  return words;
}

std::string MapCampaign::report_in(std::string_view reader, std::string_view prompt) const {
  if (!prompt.starts_with("confirm/") && !prompt.starts_with("ruling/")) return "";
  const Json page = tabletop()->battle(reader, prompt.substr(prompt.find('/') + 1));
  return page.contains("filed") ? page.at("id").dump() + page.at("filed").at("all").dump() : "";
}

std::optional<std::string> MapCampaign::advice(std::string_view seat) const {
  const auto faction = find_id(pack_->factions, seat);
  if (!faction || state_.over) return "";
  const bool plays = in_play(state_, *faction);
  std::vector<Order> orders;
  if (plays) orders = bot::Bot(*pack_).sheet(bot::outlook_of(*pack_, state_, *faction));
  std::string text = plays && orders.empty() ? "No orders.\n" : "";
  std::ranges::move(bot::answers_to(bot::fights_of(*pack_, state_, *faction)), std::back_inserter(orders));
  for (const Battle& offer : state_.raids.offers) {
    if (offer.defender.factions.front() == faction)
      orders.push_back({CallOffRaid{offer.attacker.factions.front()}});
  }
  for (const Order& order : orders)
    text += map_campaign::sentence_for({*pack_, state_, faction}, order) + "\n";
  return text;
}

}  // namespace cursus::map_campaign
