#include "web/topics.hpp"

#include <fmt/core.h>

namespace cursus::web {

const std::vector<std::pair<std::string, Topic>>& topics() {
  static const std::vector<std::pair<std::string, Topic>> all{
      {"calendar", calendar_topic()},   {"outbox", outbox_topic()},
      {"inbox", inbox_topic()},         {"mail_setup", mail_setup_topic()},
      {"chat", chat_topic()},           {"bots", bots_topic()},
      {"powers", powers_topic()},       {"proof", proof_topic()},
      {"leaflets", game_pages_topic()}, {"spreadsheets", spreadsheets_topic()},
      {"designer", designer_topic()},   {"stories", stories_topic()},
  };
  return all;
}

std::vector<Card> cards_for(const Visit& visit, std::string_view page, Json (*Topic::*values)(const Visit&)) {
  std::vector<Card> cards;
  for (const auto& [name, topic] : topics()) {
    if (topic.*values == nullptr) continue;
    Card card{.file = fmt::format("{}_{}.html", name, page), .values = (topic.*values)(visit)};
    if (!card.values.is_null()) cards.push_back(std::move(card));
  }
  return cards;
}

}  // namespace cursus::web
