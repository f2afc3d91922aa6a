#pragma once

#include "cursus/host/fixtures.hpp"
#include "cursus/host/lookups.hpp"
#include "web/pages/visit.hpp"

namespace cursus::web {

/// Throws a Refusal that says so if the campaign's game has no rosters, cards or battles.
std::shared_ptr<const Tabletop> tabletop_of(const Visit& visit);

/// Adds to a battle's "fixture" the club's "nights" that it can be fought on, and the "first" and "last"
/// days.
void add_nights(Json& fixture, const host::ClubNights& nights);

namespace pages {

net::Response armies(const Visit& visit);
net::Response order_for_armies(const Visit& visit);
net::Response cards(const Visit& visit);
net::Response order_for_cards(const Visit& visit);
net::Response picker(const Visit& visit);
net::Response order_pick(const Visit& visit);
net::Response battles(const Visit& visit);
net::Response answer_raid(const Visit& visit);
net::Response fixtures(const Visit& visit);
net::Response battle(const Visit& visit);
net::Response answer_battle(const Visit& visit);
net::Response result_form(const Visit& visit);
net::Response send_result(const Visit& visit);
net::Response rulebook(const Visit& visit);

}  // namespace pages
}  // namespace cursus::web
