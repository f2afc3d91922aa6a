#pragma once

#include "cursus/host/powers.hpp"

namespace cursus::host {

/// Puts right the address of a seat's holder, who keeps the seat and all that is in it. An empty name is left
/// as it was. `who` is as for unseat().
Done mend_address(Host& host, const Caller& caller, const Seat& seat, const Person& person,
                  const Warrant& warrant, const std::string& who = "");

}  // namespace cursus::host
