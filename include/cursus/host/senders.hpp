#pragma once

#include <string>

#include "cursus/host/inbox.hpp"

// What can be learnt of a mail before the transaction that deals with it.
namespace cursus::host {

enum class Addressing {
  by_a_stranger,  ///< from no player's address, and to no seat's
  by_a_player,    ///< from a player's address, and to no seat's
  to_a_seat,      ///< to a private address, past or present
};

/// It needs only the mail's addresses.
Addressing addressing_of(Host& host, const Incoming& mail);

/// The mail's subject, if that is nothing but orders for the sheet which its text does not give too.
std::string orders_in_subject(Host& host, const Incoming& mail);

}  // namespace cursus::host
