#pragma once

#include "cursus/core/game_page.hpp"
#include "web/pages/visit.hpp"

// The pages that a rule set brings with it: those of a campaign, and the tools that need none.
namespace cursus::web::game_pages {

/// What a form's fields hold, from a posted form or a query.
inline Entries entries_in(const net::Fields& fields) { return fields_under(fields, "f."); }

net::Response page(const Visit& visit);
net::Response answer(const Visit& visit);
net::Response tabs_for_program(const Call& call);
net::Response page_for_program(const Call& call);

net::Response tools(const Visit& visit);
net::Response tool(const Visit& visit);
net::Response tools_for_program(const Call& call);
net::Response tool_for_program(const Call& call);

}  // namespace cursus::web::game_pages
