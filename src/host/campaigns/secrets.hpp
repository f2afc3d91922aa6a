#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cursus/core/digest.hpp"
#include "cursus/store/records.hpp"

namespace cursus::host {

Secret random_secret();
std::string random_hex(std::size_t digits);
std::string hash_of(std::string_view bytes);

/// Random, unless there is a seed. Then they depend on nothing but it, the turn's name and the attempt.
Secret new_hidden_secret(std::optional<std::uint64_t> seed);
/// The one that a rewind brings, which opens this attempt at this turn.
Secret new_hidden_secret(std::optional<std::uint64_t> seed, std::string_view turn, int attempt);
Secret new_turn_secret(std::optional<std::uint64_t> seed, std::string_view turn, int attempt = 1);

/// "orders+TAG@localhost", in lower case because mail servers fold it. The same every time it is asked for.
std::string reply_address(const Secret& key, std::string_view mailbox, std::string_view campaign,
                          const store::Player& player);

}  // namespace cursus::host
