#include "web/pages/table.hpp"

#include <algorithm>

#include "web/metrics.hpp"
#include "web/pages/board.hpp"
#include "web/pages/desk.hpp"
#include "web/pages/entrance.hpp"
#include "web/pages/founding.hpp"
#include "web/pages/manual.hpp"
#include "web/pages/orders.hpp"
#include "web/pages/tabletop.hpp"
#include "web/topics.hpp"

namespace cursus::web {

namespace {

std::vector<PageRoute> all_page_routes() {
  using enum Who;
  // clang-format off
  std::vector<PageRoute> table{
      {"GET",  "/",                                    anyone,      pages::home},
      {"POST", "/sign-out",                            anyone,      pages::sign_out},
      {"GET",  "/join/{link}",                         anyone,      pages::join},
      {"POST", "/join/{link}",                         anyone,      pages::take_seat},
      {"GET",  "/admin/{link}",                        anyone,      pages::admin},
      {"POST", "/admin/{link}",                        anyone,      pages::become_admin},
      {"GET",  "/new",                                 admin,       pages::new_campaign},
      {"POST", "/new",                                 admin,       pages::found_campaign},
      {"GET",  "/metrics",                             admin,       pages::metrics},
      {"GET",  "/manual",                              anyone,      pages::manual},
      {"GET",  "/manual/pictures/{picture}",           anyone,      pages::manual_picture},
      {"GET",  "/manual/{reader}/{page}",              anyone,      pages::manual_page},

      {"GET",  "/c/{campaign}/{seat}",                 member,      pages::enter},
      {"GET",  "/c/{campaign}/{seat}/seat",            member,      pages::seat},
      {"POST", "/c/{campaign}/{seat}/seat/link",       actor,       pages::make_link},
      {"POST", "/c/{campaign}/{seat}/seat/leave",      member,      pages::leave_seat},
      {"GET",  "/c/{campaign}/{seat}/orders",          faction,     pages::orders},
      {"POST", "/c/{campaign}/{seat}/orders",          faction,     pages::save_orders},
      {"POST", "/c/{campaign}/{seat}/orders/check",    faction,     pages::check_orders, true},
      {"POST", "/c/{campaign}/{seat}/orders/live",     faction,     pages::read_back, true},
      {"GET",  "/c/{campaign}/{seat}/desk",            coordinator, pages::desk},
      {"POST", "/c/{campaign}/{seat}/desk/deadline",   coordinator, pages::set_deadline},
      {"GET",  "/c/{campaign}/{seat}/desk/resolve",    coordinator, pages::ask_to_resolve},
      {"POST", "/c/{campaign}/{seat}/desk/resolve",    coordinator, pages::resolve},

      // The map and the chronicle
      {"GET",  "/c/{campaign}/{seat}/map",             member,      pages::map},
      {"GET",  "/c/{campaign}/{seat}/map.svg",         member,      pages::map_svg},
      {"GET",  "/c/{campaign}/{seat}/map.png",         member,      pages::map_png},
      {"GET",  "/c/{campaign}/{seat}/map-picture",     member,      pages::map_picture},
      {"GET",  "/c/{campaign}/{seat}/reports",         member,      pages::reports},
      {"GET",  "/c/{campaign}/{seat}/reports/{turn}",  member,      pages::report},
      {"GET",  "/c/{campaign}/{seat}/standings",       member,      pages::standings},

      // The table-top
      {"GET",  "/c/{campaign}/{seat}/armies",          faction,     pages::armies},
      {"POST", "/c/{campaign}/{seat}/armies",          faction,     pages::order_for_armies},
      {"GET",  "/c/{campaign}/{seat}/armies/{muster}", faction,     pages::picker},
      {"POST", "/c/{campaign}/{seat}/armies/{muster}", faction,     pages::picker, true},
      {"POST", "/c/{campaign}/{seat}/armies/{muster}/order", faction,     pages::order_pick},
      {"GET",  "/c/{campaign}/{seat}/cards",           faction,     pages::cards},
      {"POST", "/c/{campaign}/{seat}/cards",           faction,     pages::order_for_cards},
      {"GET",  "/c/{campaign}/{seat}/battles",         member,      pages::battles},
      {"POST", "/c/{campaign}/{seat}/battles",         faction,     pages::answer_raid},
      {"GET",  "/c/{campaign}/{seat}/fixtures",        member,      pages::fixtures},
      {"GET",  "/c/{campaign}/{seat}/battles/{battle}", member,      pages::battle},
      {"POST", "/c/{campaign}/{seat}/battles/{battle}", actor,       pages::answer_battle},
      {"GET",  "/c/{campaign}/{seat}/battles/{battle}/result", actor,       pages::result_form},
      {"POST", "/c/{campaign}/{seat}/battles/{battle}/result", actor,       pages::send_result},
      {"GET",  "/c/{campaign}/{seat}/rules",           member,      pages::rulebook},
  };
  // clang-format on
  for (const auto& [name, topic] : topics())
    table.insert(table.end(), topic.pages.begin(), topic.pages.end());
  return table;
}

}  // namespace

const std::vector<PageRoute>& page_routes() {
  static const std::vector<PageRoute> table = all_page_routes();
  return table;
}

bool is_among(std::string_view seat, Who who) {
  switch (who) {
    case Who::anyone:
    case Who::member: return true;
    case Who::admin: return false;
    case Who::actor: return seat != spectator_seat;
    case Who::faction: return seat != spectator_seat && seat != coordinator_seat;
    case Who::coordinator: return seat == coordinator_seat;
  }
  return false;
}

bool has_page(std::string_view seat, std::string_view page) {
  const std::string pattern = "/c/{campaign}/{seat}/" + std::string(page);
  return std::ranges::any_of(page_routes(), [&](const PageRoute& route) {
    return route.method == "GET" && route.pattern == pattern && is_among(seat, route.who);
  });
}

}  // namespace cursus::web
