#include "web/powers/powers.hpp"

namespace cursus::web {

Topic powers_topic() {
  using enum Who;
  // clang-format off
  return {.api = powers::api_routes(),
          .pages = {{"GET",  "/c/{campaign}/{seat}/desk/powers/{form}", coordinator, powers::form_page},
                    {"POST", "/c/{campaign}/{seat}/desk/powers/{form}", coordinator, powers::use_form},
                    {"POST", "/c/{campaign}/{seat}/desk/undo",          coordinator, powers::undo},
                    {"GET",  "/handed-over/{link}",                     anyone,      powers::handed_over},
                    {"GET",  "/c/{campaign}/{seat}/log",                member,      powers::log},
                    {"GET",  "/c/{campaign}/{seat}/brief",              faction,     powers::brief},
                    {"GET",  "/c/{campaign}/{seat}/sandbox",            faction,     powers::sandbox},
                    {"POST", "/c/{campaign}/{seat}/sandbox",            faction,     powers::sandbox, true}},
          .desk = powers::desk_card,
          .seat = powers::seat_card};
  // clang-format on
}

}  // namespace cursus::web
