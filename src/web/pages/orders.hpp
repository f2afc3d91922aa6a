#pragma once

#include "web/pages/visit.hpp"

// The order page.
namespace cursus::web::pages {

net::Response orders(const Visit& visit);
/// Whatever the page's forms and buttons do to the sheet.
net::Response save_orders(const Visit& visit);
/// The page with what was typed, and how it would be read.
net::Response check_orders(const Visit& visit);
/// That read-back alone, for the script that asks while one types.
net::Response read_back(const Visit& visit);

/// How a button ends that worked. What is typed in the box stays there.
net::Response back_to_orders(const Visit& visit, const std::string& notice);
/// The page as the sheet now stands, with the cause and what was typed.
net::Response orders_refused(const Visit& visit, const Refusal& refusal);
/// So that nobody finishes a turn believing that what is in the box is on the sheet.
void require_empty_box(const Visit& visit);

/// For read_back.html. On the order page an offer can be taken with a tap.
Json read_back_json(const Receipt& receipt, bool can_tap = false);

}  // namespace cursus::web::pages
