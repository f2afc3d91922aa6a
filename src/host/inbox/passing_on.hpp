#pragma once

#include <optional>
#include <string>

#include "cursus/host/inbox.hpp"
#include "host/inbox/parties.hpp"

// Replies that ask for a letter without a subject that says so: "Pass it on", and "Reply to all".
namespace cursus::host {

inline constexpr const char* no_orders_found = "No orders were found in your mail";

/// Whether a text says something, and none of it is an order.
bool may_be_for_a_person(const Game& game, const Seat& seat, const std::string& text);
/// The sentences that offer to pass such a mail to the coordinator, or to an opponent in an open battle.
std::string how_to_pass_on(const store::Reader& reader, const Campaign& campaign, const Parties& parties,
                           const Seat& seat);

/// A mail as it would have been written to be a letter.
struct LetterAskedFor {
  std::string subject;
  std::string text;
};
std::optional<LetterAskedFor> letter_asked_for(const store::Reader& reader, const Campaign& campaign,
                                               const Parties& parties, const Seat& seat,
                                               const Incoming& mail);

}  // namespace cursus::host
