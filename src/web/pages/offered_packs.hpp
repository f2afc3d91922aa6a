#pragma once

#include "web/pages/visit.hpp"

// What a campaign can be founded on: the built-in packs, and the designer's drafts.
namespace cursus::web {

struct OfferedPack {
  std::string id;  ///< a rule set's, or "draft-" and a draft's
  const RuleSet* engine = nullptr;
  Files files;
  std::shared_ptr<const Rules> rules;  ///< null for a draft that has faults
  std::string revision;                ///< of a draft
};

/// The first rule set if `id` is empty. Throws a Refusal if there is no such pack.
OfferedPack offered_pack(const Visit& visit, std::string_view id);
/// Each one's `id`, `words` and whether it is `chosen`, for the form.
Json packs_on_offer(const Visit& visit, const OfferedPack& chosen);
/// Where a draft's faults are listed.
net::Response go_to_faults(const Visit& visit, const OfferedPack& draft);

}  // namespace cursus::web
