#pragma once

#include "host/turns/journal.hpp"

namespace cursus::host {

/// What came of some orders that act at once.
struct Acts {
  std::vector<Reading> done;
  std::vector<Problem> refused;
  Events events;  ///< those that the actor may see
};

/// One seat's orders that act at once, and the sealed sheets that they may depend on.
struct Acting {
  Seat actor;
  std::vector<Reading> orders;
  Sheets sheets;
  Time now;
};

/// Carries them out in the order written, each with its own journal entry.
Acts carry_out(store::Writer& writer, Campaign& campaign, const Acting& acting);

/// Finds which would be refused. Each is tried on the game as it stands, with throw-away dice: were one to
/// see what the last had done, its refusal could give away a roll or a rival's secret.
Acts rehearse(const store::Reader& reader, const Campaign& campaign, const Acting& acting);

}  // namespace cursus::host
