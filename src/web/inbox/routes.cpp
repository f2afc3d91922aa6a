
#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "web/inbox/pages.hpp"
#include "web/topics.hpp"

namespace cursus::web {

std::optional<int> inbox::number_in_query(const net::Request& request, std::string_view name) {
  constexpr int largest = 10'000'000;
  for (const auto& [key, text] : request.query) {
    if (key != name) continue;
    if (const auto number = parse_number(text, 1, largest)) return number;
    throw Refusal(Cause::malformed,
                  fmt::format("\"{}\" must be a whole number from 1 to {}.", name, largest));
  }
  return std::nullopt;
}

Topic inbox_topic() {
  // clang-format off
  return {.api = {{"GET",  "/api/v1/campaigns/{id}/letters", host::Access::actor, inbox::list_letters},
                  {"POST", "/api/v1/campaigns/{id}/letters", host::Access::actor, inbox::send_letter}},
          .pages = {{"GET",  "/c/{campaign}/{seat}/letters", Who::actor,  inbox::letters_page},
                    {"POST", "/c/{campaign}/{seat}/letters", Who::actor,  inbox::write_letter},
                    {"GET",  "/confirm/{link}",              Who::anyone, inbox::ask_to_confirm},
                    {"POST", "/confirm/{link}",              Who::anyone, inbox::confirm_mail},
                    {"GET",  "/inbox",                       Who::admin,  inbox::mail_log}},
          .desk = inbox::desk_card,
          .seat = inbox::seat_card};
  // clang-format on
}

}  // namespace cursus::web
