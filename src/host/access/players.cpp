#include "host/access/players.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/draft.hpp"
#include "cursus/text/tokens.hpp"

namespace cursus::host {

namespace {

constexpr std::size_t max_name_bytes = 200;
constexpr std::size_t max_address_bytes = 254;

bool is_one_line_of_utf8(const std::string& line) {
  return std::ranges::none_of(line, [](unsigned char byte) { return std::iscntrl(byte) != 0; }) &&
         text::valid_utf8(line) == line;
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

std::optional<store::Player> player_at(const store::Reader& reader, const Caller& seat) {
  for (store::Player& player : reader.players(seat.campaign)) {
    if (player.seat == seat.seat) return std::move(player);
  }
  return std::nullopt;
}

}  // namespace cursus::host
