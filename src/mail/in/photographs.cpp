#include "mail/in/photographs.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/render/photograph.hpp"
#include "cursus/render/picture.hpp"

namespace cursus::mail {

bool is_a_picture(GMimeObject* object, const std::string& file) {
  constexpr std::array endings{".jpg", ".jpeg", ".png", ".webp", ".heic", ".gif"};
  const std::string name = lower_case(file);
  return g_mime_content_type_is_type(g_mime_object_get_content_type(object), "image", "*") != 0 ||
         std::ranges::any_of(endings, [&](const char* ending) { return name.ends_with(ending); });
}

void add_photograph(GMimeObject* object, const std::string& file,
                    std::vector<host::SentPhotograph>& photographs) {
  constexpr std::size_t most_looked_at = 2 * host::photographs_to_a_story;
  constexpr int widest_logo = 500;
  auto* part = as<GMimePart>(object, GMIME_TYPE_PART);
  const std::string id = or_empty(g_mime_object_get_content_id(object));
  const bool is_in_text = !id.empty() && g_mime_part_is_attachment(part) == 0;
  if (id.starts_with("map.") || (!id.empty() && (file == "map.png" || file == "map.jpg"))) return;
  if (photographs.size() == most_looked_at) {
    photographs.push_back(
        {.source = "the rest",
         .refusal = fmt::format("Only the first {} pictures of a mail are looked at.", most_looked_at)});
  }
  if (photographs.size() > most_looked_at) return;

  std::string bytes = decoded_content(part, 16);
  const std::string_view type = render::picture_type(bytes);
  // A camera's is a JPEG, or a HEIC that is refused in its own words.
  const bool is_drawn = type == "image/png" || bytes.starts_with("GIF8") || bytes.starts_with("<");
  if (!type.empty() && !(is_in_text && is_drawn))
    bytes = decoded_content(part, render::most_picture_megabytes << 20U);
  host::SentPhotograph photograph = render::fresh_photograph(is_in_text && is_drawn ? "" : bytes, file);
  const bool is_small =
      photograph.refusal.empty() && std::max(photograph.width, photograph.height) <= widest_logo;
  if (is_in_text && (is_drawn || is_small)) {
    // Outlook gives such names to a quoted map, which may show its reader's orders.
    const bool is_ornament = is_small || encoded_content(part).size() < 80'000 || file.starts_with("image0");
    photograph = {
        .source = photograph.source,
        .refusal = photograph.source +
                   " stands in the text as a logo or a quoted map does, so it was not kept. If it is a "
                   "photograph, attach it as a file.",
        .is_ornament = is_ornament};
  }
  photographs.push_back(std::move(photograph));
}

}  // namespace cursus::mail
