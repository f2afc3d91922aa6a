#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/json.hpp"
#include "games/map_campaign/model/pack.hpp"

// The coordinator's changes to the pack of a campaign under way. docs/programmer/powers.md has their shape.
// They are kept in the snapshot, so that the stored pack and its hash stay as they were founded.
namespace cursus::map_campaign {

struct Mend {
  std::shared_ptr<const Pack> pack;
  std::vector<std::string> news;  ///< a sentence for each thing that changed
  std::vector<PlaceId> parted;    ///< those that lost a border
};

/// Throws a Refusal for one that is of the wrong shape, cuts the map in two or makes a name ambiguous.
Mend mend_pack(const Pack& pack, const Input& mend);

/// The pack after a list of mends that were once accepted.
std::shared_ptr<const Pack> with_mends(const Pack& pack, const Input& mends);

struct CostInPlay {
  std::string_view key;
  std::string_view words;  ///< "a temple"
};

/// The costs that this pack plays with.
std::vector<CostInPlay> prices_in_play(const Pack& pack);

}  // namespace cursus::map_campaign
