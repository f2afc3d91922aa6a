#pragma once

#include <string>

#include "cursus/host/answers.hpp"
#include "cursus/store/transaction.hpp"

namespace cursus::host {

std::string new_campaign_id();
/// Gives each stored seat of a new campaign a token, and a private address if its player has an address.
Founded hand_out_seats(store::Writer& writer, const std::string& campaign, Time now);

}  // namespace cursus::host
