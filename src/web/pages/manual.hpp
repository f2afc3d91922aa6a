#pragma once

#include "web/pages/visit.hpp"

// The player's and the coordinator's pages of docs/, for anyone to read.
namespace cursus::web::pages {

net::Response manual(const Visit& visit);
net::Response manual_page(const Visit& visit);
net::Response manual_picture(const Visit& visit);

/// The address of the part of the manual that explains the page made from this template.
std::string help_url(const Visit& visit, std::string_view file);

}  // namespace cursus::web::pages
