#pragma once

#include <string>

namespace cursus::host {

inline constexpr std::size_t photographs_to_a_story = 8;
inline constexpr std::size_t photograph_megabytes_to_a_campaign = 100;

/// A picture that someone sent, once it has been written afresh or refused.
struct SentPhotograph {
  std::string source;  ///< what its sender knows it as
  std::string bytes;   ///< a PNG or a JPEG
  int width = 0;
  int height = 0;
  std::string refusal;       ///< a sentence, if it has no bytes
  bool is_ornament = false;  ///< it stands in a mail's text as a logo does, so it is refused
};

}  // namespace cursus::host
