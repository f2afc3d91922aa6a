#pragma once

#include <string>
#include <string_view>

// Pictures that people send. None is kept or shown as it came.
namespace cursus::render {

inline constexpr std::size_t most_picture_megabytes = 20;
inline constexpr int most_picture_megapixels = 55;

struct Picture {
  std::string bytes;
  std::string type;  ///< "image/png" or "image/jpeg"
  int width = 0;
  int height = 0;
  int given_width = 0;  ///< when upright, before it was scaled
  int given_height = 0;
};

/// Decodes a PNG, JPEG or WebP and writes it afresh: upright, on white, no larger than `longest_side`, and
/// with no metadata. A drawing comes out as a PNG, and a photograph as a JPEG. Throws a Refusal with `source`
/// for any other file, and before decoding for one that is past a limit.
Picture fresh_picture(std::string_view bytes, std::string_view source, int longest_side);

/// "image/png", "image/jpeg" or "image/webp", by its first bytes. Otherwise empty.
std::string_view picture_type(std::string_view bytes);

}  // namespace cursus::render
