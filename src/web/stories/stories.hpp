#pragma once

#include "cursus/web/routes.hpp"
#include "web/pages/visit.hpp"

namespace cursus::web::stories {

// writing.cpp
/// For the page of the battle in the address: its "stories", and the reader's "own" if they may write one.
Json of_battle(const Visit& visit);
net::Response page(const Visit& visit);
net::Response save(const Visit& visit);
net::Response take_photograph(const Visit& visit);
net::Response take_down(const Visit& visit);

// chronicle.cpp
net::Response chronicle(const Visit& visit);
net::Response chronicle_file(const Visit& visit);
net::Response download(const Visit& visit);
net::Response publish(const Visit& visit);
net::Response published(const Visit& visit);
net::Response published_file(const Visit& visit);
Json desk_card(const Visit& visit);

}  // namespace cursus::web::stories
