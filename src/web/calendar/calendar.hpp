#pragma once

#include "cursus/host/calendar.hpp"
#include "web/pages/visit.hpp"

namespace cursus::web::calendar {

net::Response show_calendar(const Call& call);
net::Response change_calendar(const Call& call);
net::Response show_lodged(const Call& call);
net::Response lodge(const Call& call);

net::Response calendar_page(const Visit& visit);
net::Response save_calendar(const Visit& visit);
net::Response later_orders(const Visit& visit);
net::Response save_later_orders(const Visit& visit);
net::Response feed(const Visit& visit);
Json seat_card(const Visit& visit);

/// Those of the calendar's settings that were posted and are not blank.
host::CalendarSettings posted_settings(const Visit& visit);
/// For {{>calendar_fields.html}}: what was posted, and else `settings`.
Json setting_fields(const Visit& visit, host::CalendarSettings settings);

}  // namespace cursus::web::calendar
