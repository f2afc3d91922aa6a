#pragma once

#include "web/pages/table.hpp"

namespace cursus::web {

/// The routes of one topic, which has a folder of its own.
struct Topic {
  std::vector<Route> api;
  std::vector<PageRoute> pages;
  /// Its cards on the coordinator's desk and on a seat's own page: the values for the templates
  /// NAME_desk.html and NAME_seat.html, or null to leave the card out.
  Json (*desk)(const Visit&) = nullptr;
  Json (*seat)(const Visit&) = nullptr;
};

Topic inbox_topic();
Topic outbox_topic();
Topic mail_setup_topic();
Topic chat_topic();
Topic calendar_topic();
Topic proof_topic();
Topic powers_topic();
Topic bots_topic();
Topic game_pages_topic();
Topic spreadsheets_topic();
Topic designer_topic();
Topic stories_topic();

/// By name, in the order of their cards.
const std::vector<std::pair<std::string, Topic>>& topics();

/// The cards that the topics have for a page, from "desk" and &Topic::desk.
std::vector<Card> cards_for(const Visit& visit, std::string_view page, Json (*Topic::*values)(const Visit&));

}  // namespace cursus::web
