#pragma once

#include "cursus/host/host.hpp"

namespace cursus::host {

/// Notes that a link to a seat has been used. The first use of one to a seat of the bot's goes in the public
/// log, since no player would otherwise notice it.
void take_seat(store::Writer& writer, Host& host, const Caller& seat);

}  // namespace cursus::host
