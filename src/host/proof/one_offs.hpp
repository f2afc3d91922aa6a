#pragma once

#include <string>
#include <vector>

#include "cursus/core/event.hpp"

// The commitments to one-off secrets, which an event keeps among its facts.
namespace cursus::host::proof {

struct OneOffCommitment {
  std::string name;
  std::string commitment;
};

/// Those that a game made, and those that were made afresh with a new hidden secret.
std::vector<OneOffCommitment> one_off_commitments(const Event& event);
/// Adds one that is made afresh.
void add_commitment(Event& event, const OneOffCommitment& renewed);

}  // namespace cursus::host::proof
