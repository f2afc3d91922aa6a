#pragma once

#include "games/map_campaign/bot/survey.hpp"
#include "games/map_campaign/model/orders.hpp"

namespace cursus::map_campaign::bot {

std::vector<Order> plan_season(const Survey& survey);
/// `windfall` is the RP that this turn's card brings.
std::vector<Order> plan_council(const Survey& survey, int windfall);
/// Those that it names at a council: its allies, and when it is losing its neighbours, but not the leader.
std::vector<FactionId> choose_allies(const Survey& survey);

/// The card to play beside these orders, if any.
std::optional<Play> choose_card(const Survey& survey, const std::vector<Order>& orders);
/// The cards to give up if the hand is too large.
std::vector<CardId> choose_discards(const Outlook& outlook, const std::optional<Play>& play);

}  // namespace cursus::map_campaign::bot
