#include "host/proof/one_offs.hpp"

#include "host/proof/format.hpp"

namespace cursus::host::proof {

std::vector<OneOffCommitment> one_off_commitments(const Event& event) {
  // A game gives two facts: "NAME_commitment_to" names the secret, and "NAME_commitment" commits to it.
  constexpr std::string_view naming = "commitment_to";
  std::vector<OneOffCommitment> made;
  for (const auto& [fact, value] : event.facts) {
    if (fact.starts_with(renewed_commitment)) made.push_back({fact.substr(renewed_commitment.size()), value});
    if (!fact.ends_with(naming)) continue;
    const auto commitment = event.facts.find(fact.substr(0, fact.size() - naming.size()) + "commitment");
    if (commitment != event.facts.end()) made.push_back({value, commitment->second});
  }
  return made;
}

void add_commitment(Event& event, const OneOffCommitment& renewed) {
  event.facts[std::string(renewed_commitment) + renewed.name] = renewed.commitment;
}

}  // namespace cursus::host::proof
