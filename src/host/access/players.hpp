#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/host/access.hpp"
#include "cursus/store/transaction.hpp"

namespace cursus::host {

/// Throws a Refusal unless it is one short line of UTF-8. `what` starts the sentence: "A player's name".
void check_name(const std::string& name, std::string_view what);
/// Throws a Refusal that names the nearest, unless `seat` is one of `seats`.
void require_faction(const std::vector<Seat>& seats, std::string_view seat);

inline constexpr std::size_t most_to_a_seat = 6;

/// All who hold a seat, its first holder first.
std::vector<store::Player> people_at(const store::Reader& reader, const Caller& seat);
bool is_same_address(std::string_view one, std::string_view other);
/// Throws a Refusal unless the newcomer can share a seat with these people.
void check_partner(const std::vector<store::Player>& people, const store::Player& newcomer);

/// The person that the caller is. Nothing if the campaign has no such seat.
std::optional<store::Player> player_at(const store::Reader& reader, const Caller& seat);

}  // namespace cursus::host
