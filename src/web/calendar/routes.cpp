#include "web/calendar/calendar.hpp"
#include "web/topics.hpp"

namespace cursus::web {

Topic calendar_topic() {
  using host::Access;
  // clang-format off
  return {
      .api = {{"GET",  "/api/v1/campaigns/{id}/calendar", Access::member,      calendar::show_calendar},
              {"POST", "/api/v1/campaigns/{id}/calendar", Access::coordinator, calendar::change_calendar},
              {"GET",  "/api/v1/campaigns/{id}/lodged",   Access::seat,        calendar::show_lodged},
              {"PUT",  "/api/v1/campaigns/{id}/lodged",   Access::seat,        calendar::lodge}},
      .pages = {{"GET",  "/c/{campaign}/{seat}/desk/calendar", Who::coordinator, calendar::calendar_page},
                {"POST", "/c/{campaign}/{seat}/desk/calendar", Who::coordinator, calendar::save_calendar},
                {"GET",  "/c/{campaign}/{seat}/orders/later",  Who::faction,     calendar::later_orders},
                {"POST", "/c/{campaign}/{seat}/orders/later",  Who::faction,     calendar::save_later_orders},
                {"GET",  "/calendar/{campaign}/{seat}/{file}", Who::anyone,      calendar::feed}},
      .seat = calendar::seat_card};
  // clang-format on
}

}  // namespace cursus::web
