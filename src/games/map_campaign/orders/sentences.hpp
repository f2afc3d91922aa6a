#pragma once

#include <functional>

#include "games/map_campaign/orders/table.hpp"

// What the table of orders words its gists and sentences with.
namespace cursus::map_campaign::table {

/// The words for a part of an order, or none if the order does not have it.
using Part = std::optional<std::string>;

inline Part part(const Author& /*author*/, const std::string& words) { return words; }
inline Part part(const Author& /*author*/, int number) { return std::to_string(number); }
inline Part part(const Author& /*author*/, bool is_set) { return is_set ? Part("") : std::nullopt; }
inline Part part(const Author& author, PlaceId place) { return place_name(author.pack, place); }
inline Part part(const Author& author, FactionId faction) { return author.pack[faction].name; }
inline Part part(const Author& author, CardId card) { return author.pack[card].name; }
Part part(const Author& author, const ForceRef& force);
Part part(const Author& author, const std::vector<Pick>& units);
Part part(const Author& author, const Share& share);
template <class Value>
Part part(const Author& author, const std::optional<Value>& value) {
  return value ? part(author, *value) : std::nullopt;
}

/// Puts the next part in place of each {}. What is in square brackets is left out if its one part is.
std::string filled(std::string_view pattern, const std::vector<Part>& parts);

/// Words an order by a pattern. Each part is a field of the order, or a function of the author and the order.
constexpr auto say(std::string_view pattern, auto... parts) {
  return [=](const Author& author, const auto& order) {
    [[maybe_unused]] const auto words = [&](auto one) {
      if constexpr (std::is_member_pointer_v<decltype(one)>) {
        return part(author, order.*one);
      } else {
        return part(author, one(author, order));
      }
    };
    return filled(pattern, {words(parts)...});
  };
}

/// The first wording if the field is set, or not empty, and else the second.
constexpr auto either(auto field, auto if_set, auto otherwise) {
  return [=](const Author& author, const auto& order) {
    const auto& value = std::invoke(field, order);
    return value != std::decay_t<decltype(value)>{} ? if_set(author, order) : otherwise(author, order);
  };
}

/// In quotation marks that none of its own can close.
std::string quotation_of(const std::string& text);
constexpr auto own_words(auto field) {
  return [=](const Author& /*author*/, const auto& order) { return quotation_of(order.*field); };
}

/// A battle's place, or its id once it is over.
std::string battlefield(const Author& author, const std::string& battle);
/// "the battle at Syracuse", "raid r1"
std::string battle_or_raid_words(const Author& author, const std::string& battle);
template <class Kind>
std::string game_of(const Author& author, const Kind& order) {
  return battle_or_raid_words(author, order.battle);
}
std::string result_sentences(const Author& author, const std::string& battle, const Result& result);
template <class Kind>
std::string field_of(const Author& author, const Kind& order) {
  return battlefield(author, order.battle);
}
template <class Kind>
std::string result_told(const Author& author, const Kind& order) {
  return result_sentences(author, order.battle, order.result);
}
template <class Kind>
std::string pirates_in(const Author& /*author*/, const Kind& order) {
  const std::optional<int> cu = order.cu;
  return cu ? counted(*cu, "pirate") : "the pirates";
}

std::string fleets_let_pass(const Author& author, const LetPass& order);
std::string card_played(const Author& author, const Play& order);
std::string seat_standing_in(const Author& author, const StandIn& order);
std::string field_won(const Author& author, const Laurels& order);

std::string siege_sentence(const Author& author, const Besiege& order);
std::string merge_sentence(const Author& author, const Merge& order);
std::string build_sentence(const Author& author, const Build& order);
std::string play_sentence(const Author& author, const Play& order);
std::string reward_sentence(const Author& author, const Reward& order);
std::string report_sentence(const Author& author, const Report& order);
std::string raid_sentence(const Author& author, const Raid& order);
std::string confirming_sentence(const Author& author, const Confirm& order);
std::string ruling_sentence(const Author& author, const Ruling& order);
/// Makes a sentence wait for victory or for defeat.
std::string upon_outcome(const Author& author, const Order& order, const std::string& sentence);

}  // namespace cursus::map_campaign::table
