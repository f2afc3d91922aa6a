#include "cursus/core/prospectus.hpp"

#include <algorithm>
#include <cctype>

namespace cursus {

std::string title_from_id(std::string_view seat) {
  std::string title(seat);
  for (std::size_t at = 0; at < title.size(); ++at) {
    if (at == 0 || title[at - 1] == '-')
      title[at] = static_cast<char>(std::toupper(static_cast<unsigned char>(title[at])));
  }
  return title;
}

Banner banner_of(const std::vector<Banner>& banners, std::string_view seat) {
  const auto banner = std::ranges::find(banners, seat, &Banner::seat);
  return banner == banners.end() ? Banner{.seat = Seat(seat), .name = title_from_id(seat)} : *banner;
}

}  // namespace cursus
