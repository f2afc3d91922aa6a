#include "host/access/players.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/host/draft.hpp"
#include "cursus/text/addresses.hpp"
#include "cursus/text/tokens.hpp"

namespace cursus::host {

namespace {

constexpr std::size_t max_name_bytes = 200;
constexpr std::size_t max_address_bytes = 254;

bool is_one_line_of_utf8(const std::string& line) {
  return std::ranges::none_of(line, is_control) && text::valid_utf8(line) == line;
}

}  // namespace

void check_name(const std::string& name, std::string_view what) {
  if (name.size() <= max_name_bytes && is_one_line_of_utf8(name)) return;
  throw Refusal(Cause::impossible,
                fmt::format("{} must be one line of UTF-8 text, of at most {} bytes, and {} is not.", what,
                            max_name_bytes, quoted_briefly(text::valid_utf8(name))));
}

void check_address(const std::string& address) {
  const std::size_t at = address.find('@');
  const bool has_both_halves = at != 0 && at != std::string::npos && at + 1 < address.size();
  if (has_both_halves && at == address.rfind('@') && address.size() <= max_address_bytes &&
      address.find_first_of(" <>(),;:\"\\") == std::string::npos && is_one_line_of_utf8(address)) {
    return;
  }
  throw Refusal(Cause::impossible, fmt::format("{} is not a mail address. Write it like ann@example.org.",
                                               quoted_briefly(address)));
}

void require_faction(const std::vector<Seat>& seats, std::string_view seat) {
  if (std::ranges::count(seats, seat) > 0) return;
  throw Refusal(Cause::impossible,
                fmt::format("No faction {} plays in this campaign.{}", quoted_briefly(seat),
                            hint(seat, {seats.begin(), seats.end()})));
}

std::vector<store::Player> people_at(const store::Reader& reader, const Caller& seat) {
  std::vector<store::Player> people = reader.people(seat.campaign);
  std::erase_if(people, [&](const store::Player& person) { return person.seat != seat.seat; });
  return people;
}

bool is_same_address(std::string_view one, std::string_view other) {
  return !one.empty() && text::folded_address(one) == text::folded_address(other);
}

void check_partner(const std::vector<store::Player>& people, const store::Player& newcomer) {
  check_name(newcomer.name, "A player's name");
  if (!newcomer.address.empty()) check_address(newcomer.address);
  if (newcomer.name.empty() && newcomer.address.empty())
    throw Refusal(Cause::impossible, "Give a name or a mail address, to tell those who share a seat apart.");
  for (const store::Player& person : people) {
    if (is_same_address(person.address, newcomer.address))
      throw Refusal(Cause::conflict,
                    fmt::format("{} is in that seat already.", quoted_briefly(newcomer.address)));
  }
  if (people.size() >= most_to_a_seat)
    throw Refusal(Cause::impossible, fmt::format("At most {} people can share a seat.", most_to_a_seat));
}

std::optional<store::Player> player_at(const store::Reader& reader, const Caller& seat) {
  for (store::Player& person : people_at(reader, seat)) {
    if (person.partner == seat.partner) return std::move(person);
  }
  return std::nullopt;
}

}  // namespace cursus::host
