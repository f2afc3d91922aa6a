#include "host/turns/allowances.hpp"

#include <fmt/core.h>

#include "cursus/core/refusal.hpp"

namespace cursus::host {
namespace {

constexpr int most_acts_in_a_turn = 200;
constexpr std::size_t most_act_megabytes = 2;
constexpr int most_deeds_a_day = 300;
constexpr int most_personal_links = 200;

}  // namespace

void require_room_for_act(const store::Usage& this_turn) {
  if (this_turn.count < most_acts_in_a_turn && this_turn.bytes < most_act_megabytes << 20U) return;
  throw Refusal(Cause::too_fast,
                fmt::format("In one turn a seat can give {} orders that act at once, or {} MB of them, and "
                            "you have reached that limit. This one was not carried out.",
                            most_acts_in_a_turn, most_act_megabytes));
}

void require_room_in_log(const store::Reader& reader, std::string_view campaign, Time now) {
  if (store::deeds_since(reader, campaign, now - std::chrono::days(1)) < most_deeds_a_day) return;
  throw Refusal(
      Cause::too_fast,
      fmt::format("The log has had {} entries in a day, which is the limit, so nothing was changed. "
                  "Try again tomorrow.",
                  most_deeds_a_day));
}

void require_room_for_link(const store::Reader& reader, const store::Holder& seat) {
  if (store::links_handed_out(reader, seat) < most_personal_links) return;
  throw Refusal(
      Cause::too_fast,
      fmt::format("This seat has {} personal links, which is the limit. Use one of them, or ask the "
                  "coordinator to end them and reissue it.",
                  most_personal_links));
}

}  // namespace cursus::host
