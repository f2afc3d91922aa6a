#include "cursus/render/photograph.hpp"

#include "cursus/core/refusal.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/render/picture.hpp"

namespace cursus::render {

host::SentPhotograph fresh_photograph(std::string_view bytes, std::string_view file) {
  host::SentPhotograph photograph{.source = file.empty() ? "A picture" : quoted_briefly(file)};
  try {
    Picture picture = fresh_picture(bytes, photograph.source, longest_side_of_photograph);
    photograph.bytes = std::move(picture.bytes);
    photograph.width = picture.width;
    photograph.height = picture.height;
  } catch (const Refusal& refusal) {
    photograph.refusal = refusal.what();
  }
  return photograph;
}

}  // namespace cursus::render
