#include "web/bots/marks.hpp"

#include <algorithm>

#include "cursus/host/bots.hpp"

namespace cursus::web::bots {
namespace {

auto test_for_bot(const Visit& visit) {
  return [seats = host::bot_roster(visit.host, visit.caller).seats](const Json& choice) {
    return std::ranges::count(seats, choice.at("value").get<Seat>()) > 0;
  };
}

}  // namespace

void mark_among(const Visit& visit, Json& choices) {
  const auto is_bot = test_for_bot(visit);
  for (Json& choice : choices) {
    if (is_bot(choice)) choice["words"] = choice.at("words").get<std::string>() + " (bot)";
  }
}

void drop_from(const Visit& visit, Json& choices) {
  std::erase_if(choices.get_ref<Json::array_t&>(), test_for_bot(visit));
}

}  // namespace cursus::web::bots
