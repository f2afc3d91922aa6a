#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "host/turns/journal.hpp"

// Writing in the public log.
namespace cursus::host {

inline constexpr std::string_view coordinator_phase = "coordinator";

/// Something that was done to a campaign from outside its rules.
struct Deed {
  std::string kind;    ///< of its event, such as "deadline-moved"
  std::string text;    ///< whole sentences, with no secret, name or address in them
  std::string reason;  ///< as it was typed
  std::vector<Seat> about;
};

/// Throws a Refusal for a reason that is missing, too long or not text.
void require_reason(std::string_view reason);

/// A change that leaves the game as it is, with the deed's public event, for the caller to add to and record.
/// The chain cannot forget, so the players' names and addresses are taken out of the reason.
Change change_for(const store::Reader& reader, const Campaign& campaign, const Deed& deed, Time now);

/// Puts a deed in the journal as a `note`, and so in the public log and the players' mail.
void record_note(store::Writer& writer, Campaign& campaign, const Deed& deed, Time now);

/// A faction's name, or "The coordinator".
std::string seat_title(const store::Reader& reader, GameCache& cache, const Campaign& campaign,
                       std::string_view seat);

}  // namespace cursus::host
