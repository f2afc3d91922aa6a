#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/store/letters.hpp"
#include "host/campaigns/campaign.hpp"

namespace cursus::host {

/// Those who can write and be written to in a campaign: its factions, and then its coordinator.
class Parties {
 public:
  Parties(const store::Reader& reader, GameCache& cache, const Campaign& campaign);

  /// A faction's name, or "the coordinator".
  [[nodiscard]] std::string name_of(std::string_view seat) const;
  [[nodiscard]] std::vector<std::string> names_of(const std::vector<Seat>& seats) const;
  [[nodiscard]] const std::vector<Banner>& all() const { return all_; }

 private:
  std::vector<Banner> all_;
};

/// Letters::send, for a caller that has more to write. Throws a Refusal before it writes anything.
store::Letter send_letter(store::Writer& writer, const Campaign& campaign, const Parties& parties,
                          store::Letter letter, int partner);

}  // namespace cursus::host
