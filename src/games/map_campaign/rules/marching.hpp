#pragma once

#include "games/map_campaign/rules/check.hpp"

// What it takes to go somewhere, by land or by sea.
namespace cursus::map_campaign {

/// A roll of two dice.
struct Test {
  int need = 0;  ///< this or less passes
  int blunder = 0;
};

enum class Going { open, bridge, from_mountains, mountains };

/// Entering friendly land with no hostile force is a move. Anything else is an attack.
bool is_attack(const State& state, FactionId faction, PlaceId to);
bool crosses_bridge(const Pack& pack, PlaceId from, PlaceId to);
Going going_between(const Pack& pack, PlaceId from, PlaceId to);
/// `command` is the general's, for an attack.
Test activation_test(const Figures& figures, std::optional<int> command, Going going);
Test activation_test(const Pack& pack, const Force& force, PlaceId to, bool attack);
/// The modifier of the attrition roll that an attempt costs, if it costs one.
std::optional<int> attrition_owed(const Figures& figures, Going going, bool attack, bool blunder);
int command_value(const Turn& turn, const Force& fleet);
Test sailing_test(const Figures& figures, const Options& options, int cv);
Test sailing_test(const Turn& turn, const Force& fleet);

/// What marching and landing share: no mountains in winter, no attack on a friend or without a general.
/// Returns whether it is an attack.
bool check_entry(const Check& c, const Force& force, PlaceId to, bool written_as_attack);
/// Settles how many CU go, on foot or in `fleet`.
void check_share(Check& c, const Force& force, Share& share, const Force* fleet = nullptr);

/// Puts a force that was ordered there in a new place, and announces it.
Event& arrive(Turn& turn, Force& force, PlaceId to, std::string_view rule, std::string text);

}  // namespace cursus::map_campaign
