#pragma once

#include "cursus/store/usage.hpp"

// What one seat may add to the database. Each function throws a Refusal that names its limit.
namespace cursus::host {

void require_room_for_act(const store::Usage& this_turn);
/// For a power, a change of the calendar, or a change of the bot's part.
void require_room_in_log(const store::Reader& reader, std::string_view campaign, Time now);
void require_room_for_link(const store::Reader& reader, const store::Holder& seat);

}  // namespace cursus::host
