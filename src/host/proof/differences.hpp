#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cursus/core/event.hpp"
#include "cursus/core/json.hpp"

// Saying where a file differs from what it should be.
namespace cursus::host::proof {

/// Throws the Refusal "WHERE: WHAT".
[[noreturn]] void differs(std::string_view where, std::string_view what);

/// The first place where they differ: `WHAT/scores/0/total is written as 9, and should be 7.`
std::optional<std::string> difference(std::string_view what, const Json& written, const Json& due);
void expect_same(std::string_view where, std::string_view what, const Json& written, const Json& due);

std::string turn_and_attempt(const std::string& turn, int attempt);
/// `event 3 (KIND: "Its first words…")`
std::string event_title(std::size_t index, const Event& event);

/// Throws unless the roll, or the shuffle, is what these dice give. `cup` stands in for its own.
void check_roll(std::string_view where, const Roll& roll, bool is_shuffle, Dice& dice, const Cup& cup);

}  // namespace cursus::host::proof
