#pragma once

#include "cursus/core/corrections.hpp"
#include "cursus/host/trials.hpp"
#include "web/topics.hpp"

namespace cursus::web::powers {

/// How the ids of the game's own forms start, on the desk.
inline constexpr std::string_view amendment_prefix = "amend-";

/// One page of the desk: a form that stands for a power.
struct DeskForm {
  Corrections::Form form;
  std::string power;
  std::string button;
  std::string warning;  ///< what cannot be taken back, or what the players are told
};

/// Those that are of use as the campaign stands. One with the id "amend" only leads to the game's own.
std::vector<DeskForm> desk_forms(const Visit& visit);
std::vector<DeskForm> amendment_forms(const Visit& visit);
/// What a filled-in form asks of its power, but for the reason.
Json request_from(const Visit& visit, const DeskForm& form, const Entries& entries);

std::vector<Route> api_routes();

Json desk_card(const Visit& visit);
net::Response form_page(const Visit& visit);
net::Response use_form(const Visit& visit);
net::Response undo(const Visit& visit);
net::Response handed_over(const Visit& visit);

Json seat_card(const Visit& visit);
net::Response log(const Visit& visit);
net::Response brief(const Visit& visit);
net::Response sandbox(const Visit& visit);
/// For trial.html.
Json trial_values(const Visit& visit, const host::Trial& trial);

}  // namespace cursus::web::powers
