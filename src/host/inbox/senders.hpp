#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cursus/host/inbox.hpp"
#include "host/campaigns/cache.hpp"

namespace cursus::host {

/// Whose a message is, and how sure that is.
struct Sender {
  enum class Is {
    stranger,
    replaced,   ///< it went to an address that has ended
    proven,     ///< from the player's address, to the seat's or vouched for
    unproven,   ///< from the player's address, and no more
    other,      ///< to the seat's address, but not from the player's
    ambiguous,  ///< from the player of several seats, and names none
  };

  Is is = Is::stranger;
  store::Seated seat;
  std::vector<store::Seated> choices;  ///< if it is ambiguous
};

/// The seat, past or present, whose private address a message went to. It may try every seat, so it is asked
/// before the transaction that would hold others up.
std::optional<store::Seated> addressed_seat(const store::Reader& reader, const Incoming& mail);
Sender sender_of(const store::Reader& reader, GameCache& cache, const Incoming& mail,
                 const std::optional<store::Seated>& addressed);

}  // namespace cursus::host
