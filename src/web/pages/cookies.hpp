#pragma once

#include "web/pages/visit.hpp"

namespace cursus::web {

/// "https://club.example", as the browser sees it.
std::string origin_of(const Visit& visit);

/// The key to the browser's keyring, or nothing.
std::string_view browser_key(const net::Request& request);
/// An empty key signs the browser out.
void hand_over_key(const Visit& visit, net::Response& response, std::string_view key);
/// Starts the life of a signed-in browser's key afresh, as a campaign can outlast a cookie.
void renew_key(const Visit& visit, net::Response& response);

void leave_notice(const Visit& visit, net::Response& response, std::string_view notice);
/// It is shown once.
std::string take_notice(const Visit& visit, net::Response& response);

/// A value for the hidden field of a page's forms. It is new each time, so it also names that one page.
std::string stamp_for_forms(const Visit& visit, net::Response& response);
/// Throws a Refusal unless the form came from one of our pages in this browser.
void require_own_form(const Visit& visit);

}  // namespace cursus::web
