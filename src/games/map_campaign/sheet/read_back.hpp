#pragma once

#include "games/map_campaign/rules/check.hpp"

namespace cursus::map_campaign {

/// A checked order in plain words, with what it costs and its chance of success.
std::string read_back(const Check& c, const Order& order);
/// "Plague on Gaul's Army-1"
std::string card_and_target(const Pack& pack, FactionId player, const Play& order);

/// What `words` says of an order that is from `First` to `Last` in Deed. It must know every such kind.
template <class First, class Last>
std::string words_for_deed(const auto& words, const Deed& deed) {
  return std::visit(
      [&]<class Kind>(const Kind& order) -> std::string {
        constexpr std::size_t place = place_in_deed<Kind>();
        if constexpr (place >= place_in_deed<First>() && place <= place_in_deed<Last>()) return words(order);
        return "";
      },
      deed);
}

// By kind of order. Each is empty for an order of another kind.
std::string read_back_field_order(const Check& c, const Deed& deed);
std::string read_back_court_order(const Check& c, const Deed& deed);

}  // namespace cursus::map_campaign
